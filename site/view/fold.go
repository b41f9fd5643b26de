package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const (
	// rowsAboveFold is how many rows of a long table are on show until it is opened.
	rowsAboveFold = 12
	// fewestFolded keeps a fold from hiding less than the room that it takes.
	fewestFolded = 3
)

func splitAtFold(rows []drawnRow) (first, beyond []drawnRow) {
	if len(rows) < rowsAboveFold+fewestFolded {
		return rows, nil
	}
	return rows[:rowsAboveFold], rows[rowsAboveFold:]
}

// fold opens the rows beyond the first, and says what is among them. The style sheet follows its open state.
// A short table has one too, hidden, so that the state outlasts an edit that shortens the table for a while.
func (p *Page) fold(beyond []drawnRow, shown, total int) g.Node {
	if len(beyond) == 0 {
		return h.Details(h.Class("fold"), g.Attr("hidden"))
	}
	marked, differing := 0, 0
	for _, row := range beyond {
		if row.marked {
			marked++
		}
		if row.differs {
			differing++
		}
	}
	label := p.words("fold.all", "rows", total)
	if shown < total {
		label = p.words("fold.some", "shown", shown, "rows", total)
	}
	return h.Details(h.Class("fold"), h.Summary(
		h.Span(h.Class("while-open"), h.B(p.words("fold.fewer", "rows", rowsAboveFold))),
		h.Span(h.Class("while-shut"), h.B(label),
			g.If(marked > 0, h.Span(h.Class("sign"), p.words("fold.marked", "count", marked))),
			g.If(differing > 0, h.Span(h.Class("sign differs"), p.words("fold.differing", "count", differing))),
			h.Span(h.Class("sign changed"), p.words("fold.changed")))))
}
