package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core/lab"
)

// Verdict returns the HTML of a Result that judges a learner's code: its findings, its tables and its figures, with a
// figure's own tables folded away. The table with the id strip is shown as a line of signs.
func (p *Page) Verdict(strip string) string {
	var parts g.Group
	for i := range p.Result.Findings {
		parts = append(parts, p.finding(&p.Result.Findings[i]))
	}
	for _, t := range p.Result.Tables {
		if t.ID == strip {
			parts = append(parts, p.strip(t))
		} else {
			parts = append(parts, p.wholeTable(t))
		}
	}
	for _, figure := range p.Result.Figures {
		c := p.draw(p.Result, figure.ID)
		parts = append(parts, p.drawing(figure, p.T("figure."+figure.ID), c, nil, g.Map(c.Tables, p.foldedTable)))
	}
	return Render(parts)
}

// strip shows each row as its id and a sign for its tone, and keeps its label for a tooltip.
func (p *Page) strip(t *lab.Table) g.Node {
	return h.Ol(h.Class("seeds"), h.Aria("label", p.T("table."+t.ID)), g.Map(t.Rows, func(row lab.Row) g.Node {
		sign := lab.Either(row.Tone == lab.Good, "✓", "✕")
		return h.Li(h.Class(toneClass(row.Tone)), h.Title(p.Row(t, &row)), g.Text(row.ID+" "+sign))
	}))
}

func (p *Page) foldedTable(t *lab.Table) g.Node {
	return h.Details(h.Summary(p.words("table."+t.ID)), p.wholeTable(t))
}

// wholeTable shows every row and offers no download, since those come from the lab's own run, which has no such table.
func (p *Page) wholeTable(t *lab.Table) g.Node {
	return p.tableFrame(t, h.TBody(g.Map(p.rows(t, nil, len(t.Rows)), drawnRow.html)))
}
