package view

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core/lab"
)

// sceneControls are a picture's own: its choosers, parameters offered again, then knobs and switches. They have no typed field, so
// they can hold no bad input, and no name, which stays with the control in the panel.
func (p *Page) sceneControls(params []string, c *lab.Canvas, choosers g.Node) g.Node {
	controls := g.Group{choosers}
	for _, name := range params {
		controls = append(controls, p.echo(p.Lab.Param(name)))
	}
	for _, knob := range c.Knobs {
		slider := h.Input(h.Type("range"), h.Min(strconv.Itoa(knob.Least)), h.Max(strconv.Itoa(knob.Most)), h.Value(strconv.Itoa(knob.At)),
			h.AutoComplete("off"), h.Data("for", knob.Name), h.Aria("label", p.T("view."+knob.Name)))
		controls = append(controls, h.Div(h.Class("knob"), h.Span(p.words("view."+knob.Name)), slider, h.B(g.Text(p.Text(knob.At)))))
	}
	for _, box := range c.Switches {
		controls = append(controls, h.Label(h.Class("switch"),
			h.Input(h.Type("checkbox"), h.AutoComplete("off"), h.Data("for", box.Name), g.If(box.On, h.Checked())), p.words("view."+box.Name)))
	}
	return h.Div(h.Class("scene-controls"), controls)
}

func (p *Page) echo(param *lab.Param) g.Node {
	label, text := h.Span(p.words("param."+param.Name)), p.text(param)
	switch param.Kind {
	case lab.KindSeed:
		return h.Div(h.Class("knob echo dice"), label, h.B(g.Text(text)), p.dice(param))
	case lab.KindChoice:
		return h.Label(h.Class("chooser echo"), label, h.Select(h.Data("for", param.Name), h.AutoComplete("off"), g.If(p.switches(param), h.Data("switches", "")),
			options(param.Options, text, func(option string) string { return p.Value(param, option) })))
	case lab.KindChoices:
		return h.Div(h.Class("chips echo"), h.Role("group"), h.Aria("label", p.T("param."+param.Name)), label, p.toggles(param, text))
	}
	if param.Unit != "" {
		label = h.Span(p.words("param."+param.Name), g.Text(" ("+p.T("unit."+param.Unit)+")"))
	}
	return h.Div(h.Class("knob echo"), label, p.slider(param, text), h.B(g.Text(p.Text(p.Result.Values.Float(param.Name)))))
}

// listing keeps the room of a line that only the repair has, so that switching it on moves nothing.
func (p *Page) listing(code *lab.Listing) g.Node {
	if code == nil {
		return nil
	}
	var lines g.Group
	rows := [2]int{}
	for i, line := range strings.Split(p.Text(code.Text), "\n") {
		added, removed := strings.HasPrefix(line, "+"), strings.HasPrefix(line, "-")
		class := "line"
		switch {
		case added:
			line, class = line[1:], "line repair"
			rows[1]++
		case removed:
			line, class = line[1:], "line faulty"
			rows[0]++
		}
		if added == code.Repaired || !added && !removed {
			lines = append(lines, h.Span(h.Class(class), g.If(i+1 == code.Running, h.Aria("current", "step")), g.Text(line+"\n")))
		}
	}
	shown := rows[0]
	if code.Repaired {
		shown = rows[1]
	}
	return h.Pre(h.Class("listing"), h.TabIndex("0"), h.Code(lines, g.Text(strings.Repeat("\n", max(rows[0], rows[1])-shown))))
}

// effect is what a control does to this run, or nil.
func (p *Page) effect(param *lab.Param) g.Node {
	if p.Result == nil {
		return nil
	}
	for _, effect := range p.Result.Effects {
		if effect.ID == param.Name {
			return h.P(h.Class("effect "+toneClass(effect.Tone)), p.sentence(effect.Msg))
		}
	}
	return nil
}
