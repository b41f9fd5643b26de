package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core/lab"
)

// mostRows is how many rows of a table the page shows. Downloads hold them all.
const mostRows = 100

func (p *Page) resultTable(id string) g.Node {
	t := p.Result.Table(id)
	if t == nil {
		return nil
	}
	var before *lab.Table
	if p.Pinned != nil {
		before = p.Pinned.Table(id)
	}
	return h.Div(h.Class("card"), p.table(t, before, p.sweepButton(t)), p.finding(p.Result.Finding(id)))
}

// table writes a table with its downloads. pinned is the same table of the pinned run, or nil.
func (p *Page) table(t, pinned *lab.Table, tools g.Node) g.Node {
	pinnedRows := rowsByID(pinned)
	classes := make([]g.Node, len(t.Columns))
	headings := g.Group{h.Th(g.Attr("scope", "col"), p.words("rows."+t.ID))}
	for x, column := range t.Columns {
		classes[x] = g.If(t.Numeric(x), h.Class("number"))
		heading := p.Column(t, column)
		headings = append(headings, h.Th(g.Attr("scope", "col"), classes[x], g.If(len(heading) > 20, h.Data("wordy", "")), g.Text(heading)))
	}
	var rows g.Group
	for y := range min(len(t.Rows), mostRows) {
		row := &t.Rows[y]
		before := pinnedRows[row.ID]
		cells := g.Group{h.Th(g.Attr("scope", "row"), g.If(pinned != nil && before == nil, h.Data("delta", p.T("pin.new"))),
			g.Text(lab.Excerpt(p.Row(t, row), 120)))}
		for x, value := range row.Cells {
			column := t.Format(row, x)
			cells = append(cells, h.Td(h.Data("col", column.ID), classes[x], verdict(column, value),
				p.delta(column, value, pinned, before), g.Text(lab.Excerpt(p.Cell(column, value), 400))))
		}
		rows = append(rows, h.Tr(h.Data("row", row.ID), g.If(row.Tone != lab.Ink, h.Class("marked "+toneClass(row.Tone))), cells))
	}
	caption := p.T("table." + t.ID)
	return g.Group{
		h.Div(h.Class("scroll"), h.TabIndex("0"), h.Role("group"), h.Aria("label", caption),
			h.Table(h.Data("table", t.ID), h.Caption(h.Span(g.Text(caption))), h.THead(h.Tr(headings)), h.TBody(rows))),
		g.If(len(t.Rows) == 0, h.P(h.Class("note"), p.words("table_note.empty"))),
		g.If(len(t.Rows) > mostRows, h.P(h.Class("note"), p.words("table_note.cut", "shown", mostRows, "rows", len(t.Rows)))),
		p.goneRows(t, pinned),
		h.Div(h.Class("downloads"), tools, g.Map([]string{"csv", "md", "json"}, func(format string) g.Node {
			return p.download(format, caption, h.Data("table-id", t.ID))
		})),
	}
}

func verdict(column lab.Column, value any) g.Node {
	number, _ := lab.AsFloat(value)
	switch {
	case column.Test && value == true:
		return h.Data("verdict", "pass")
	case column.Test && value == false:
		return h.Data("verdict", "fail")
	case column.Alarm && (number != 0 || value == true):
		return h.Data("verdict", "alarm")
	}
	return nil
}
