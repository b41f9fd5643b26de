package view

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core/lab"
)

// dockHandle opens the whole panel on a phone, and says what differs from the defaults while the panel is shut.
// The style sheet follows its open state, which so needs no script and outlasts an edit.
func (p *Page) dockHandle() g.Node {
	differences := p.differences()
	summary := p.T("dock.defaults")
	if len(differences) > 0 {
		summary = strings.Join(differences, " · ")
	}
	return h.Details(h.Class("dock-handle"), h.ID("dock-handle"), h.Summary(
		h.B(p.words("controls.label")),
		g.If(len(differences) > 0, h.Span(h.Class("badge"), g.Text(p.Text(len(differences))))),
		h.Span(h.Class("differences"), g.Text(summary))))
}

// differences names the parameters that are not at their defaults, with their values where those are short.
func (p *Page) differences() []string {
	var differences []string
	for i := range p.Lab.Params {
		param := &p.Lab.Params[i]
		name, text := p.T("param."+param.Name), p.text(param)
		switch {
		case p.wrong(param):
			differences = append(differences, name)
		case text == param.Default || !p.applies(param):
		case p.Result == nil || param.Textual() || param.Kind == lab.KindChoices:
			differences = append(differences, name)
		default:
			differences = append(differences, name+" "+p.Value(param, text))
		}
	}
	return differences
}
