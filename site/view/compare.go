package view

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core/lab"
)

// Pin is the view state that is set while a run is pinned.
const Pin = "_pin"

func rowsByID(t *lab.Table) map[string]*lab.Row {
	if t == nil {
		return nil
	}
	rows := make(map[string]*lab.Row, len(t.Rows))
	for i := range t.Rows {
		rows[t.Rows[i].ID] = &t.Rows[i]
	}
	return rows
}

// delta is how a cell differs from the pinned run. It is an attribute, so that the cell holds only its value.
func (p *Page) delta(column lab.Column, value any, pinned *lab.Table, before *lab.Row) g.Node {
	if before == nil {
		return nil
	}
	at := slices.IndexFunc(pinned.Columns, func(c lab.Column) bool { return c.ID == column.ID })
	if at < 0 {
		return nil
	}
	column.Digits = max(column.Digits, pinned.Format(before, at).Digits)
	if p.Cell(column, before.Cells[at]) == p.Cell(column, value) {
		return nil
	}
	now, isNumber := lab.AsFloat(value)
	then, wasNumber := lab.AsFloat(before.Cells[at])
	switch {
	case !isNumber || !wasNumber:
		return h.Data("delta", p.T("pin.was", "value", lab.Excerpt(p.Cell(column, before.Cells[at]), 40)))
	case now > then:
		return h.Data("delta", "+"+p.Cell(column, now-then))
	default:
		return h.Data("delta", p.Cell(column, now-then))
	}
}

// goneRows names the rows that only the pinned run has.
func (p *Page) goneRows(t, pinned *lab.Table) g.Node {
	if pinned == nil {
		return nil
	}
	const mostNamed = 8
	var names []string
	present := rowsByID(t)
	gone := 0
	for i := range pinned.Rows {
		if present[pinned.Rows[i].ID] != nil {
			continue
		}
		gone++
		if gone <= mostNamed {
			names = append(names, lab.Excerpt(p.Row(pinned, &pinned.Rows[i]), 40))
		}
	}
	if gone > mostNamed {
		names = append(names, "…")
	}
	return g.If(gone > 0, h.P(h.Class("note"), p.words("pin.gone", "count", gone, "rows", strings.Join(names, ", "))))
}

// unlikePinned returns the parameters in which the pinned run differs.
func (p *Page) unlikePinned() []*lab.Param {
	var unlike []*lab.Param
	for i := range p.Lab.Params {
		if param := &p.Lab.Params[i]; p.Pinned.Values.Text(param.Name) != p.text(param) {
			unlike = append(unlike, param)
		}
	}
	return unlike
}

// pinNote says how the parameters differ from the pinned ones.
func (p *Page) pinNote() g.Node {
	if p.Pinned == nil || p.Result == nil {
		return nil
	}
	var changes lab.List
	for _, param := range p.unlikePinned() {
		changes = append(changes, lab.M("pin.change", "name", lab.M("param."+param.Name),
			"then", p.brief(param, p.Pinned.Values.Text(param.Name)), "now", p.brief(param, p.text(param))))
	}
	if changes == nil {
		return h.P(h.Class("pinned"), p.words("pin.same"))
	}
	return h.P(h.Class("pinned"), p.words("pin.differs", "changes", changes))
}

// baseline states the pinned run on paper, which has its differences but not the controls.
func (p *Page) baseline() g.Node {
	if p.Pinned == nil {
		return nil
	}
	var stated g.Group
	for _, param := range p.unlikePinned() {
		stated = append(stated, g.Text(" · "), p.words("param."+param.Name), g.Text(" "), h.B(g.Text(p.brief(param, p.Pinned.Values.Text(param.Name)))))
	}
	return g.If(len(stated) > 0, h.P(h.B(p.words("pin.baseline")), g.Text(" "), p.words("pin.baseline_about"), stated))
}

// pinProblem reports a pinned run that cannot be computed. The run on show does not depend on it.
func (p *Page) pinProblem() g.Node {
	if p.PinErr == nil {
		return nil
	}
	return h.Div(h.Class("problem"), h.P(h.Role("alert"), p.words("pin.bad", "reason", p.PinErr)), p.command("unpin", "pin.drop"))
}

// brief is a parameter's value, short enough for a sentence.
func (p *Page) brief(param *lab.Param, text string) string {
	if text == "" {
		return "–"
	}
	return lab.Excerpt(p.Value(param, text), 40)
}
