package warehouse

import (
	"strings"

	"recount/core/lab"
)

// places puts each step on a grid of four columns, so that no two edges cross. A source stands over its pull.
var places = [stepCount]struct{ column, row float64 }{
	loans: {2, 0}, members: {3, 0}, works: {1, 0}, branches: {0, 0},
	clean: {2, 1}, enrich: {1, 2}, memberSummary: {3, 2}, branchSummary: {0, 3},
}

// reportOrder keeps the reports of one step together, from left to right.
var reportOrder = [len(reports)]int{0, 1, 4, 2, 3}

const (
	fieldHeight, nodeHeight, rowHeight = 26, 38, 60
	firstRow                           = 4*fieldHeight + 46
)

// drawGraph draws the pipeline from the sources' fields down to the reports.
func (m *model) drawGraph(c *lab.Canvas) {
	b := m.without(m.missing)
	pitch := c.Width / 4
	width := min(pitch-4, 140)
	at := func(step int) (x, y float64) {
		return (places[step].column + 0.5) * pitch, firstRow + places[step].row*rowHeight
	}
	edge := func(from int, x, y, down float64) *lab.Shape {
		fromX, fromY := at(from)
		tone := lab.Muted
		if b.health[from] != intact {
			tone = lab.Bad
		}
		elbow := []lab.Point{{X: fromX, Y: fromY + nodeHeight}, {X: fromX, Y: y - 14}, {X: x, Y: y - 14}, {X: x, Y: y + down - 1}}
		return c.Path(elbow, tone).With(lab.Arrow)
	}
	for i := range steps {
		x, y := at(i)
		if i < int(sources) {
			c.Line(x, m.drawSource(c, source(i), x, width), x, y-1, lab.Muted).With(lab.Arrow)
		}
		for _, input := range steps[i].inputs {
			edge(input, x+(places[input].column-places[i].column)*width/4, y, 0)
		}
		m.drawStep(c, i, b.health[i], x, y, width)
	}

	width = max(92, min(c.Width/5-8, 140))
	var fallen lab.List
	for place, i := range reportOrder {
		x := width/2 + 1 + float64(place)*(c.Width-width-2)/4
		y := firstRow + 4.0*rowHeight + 6
		down := 0.0
		if c.Narrow() && place%2 == 1 {
			down = nodeHeight + 12
		}
		key, tone := "graph.direct", lab.Muted
		switch {
		case !m.reports[i].inUse():
			key = "graph.unused"
		case m.chosen.serves[i]:
			key, tone = "graph.served", lab.Good
			if m.chosen.unmatched > 0 && reports[i].reads&workKind != 0 {
				key, tone = "graph.wrong", lab.Warn
			}
			edge(reports[i].base, x, y, down)
		default:
			edge(reports[i].base, x, y, down).With(lab.Dashed).Tone = lab.Muted
		}
		if b.down[i] {
			key, tone = "graph.down", lab.Bad
			fallen = append(fallen, reports[i].name())
		}
		drawNode(c, x, y+down, width, reports[i].name(), lab.M(key), tone)
	}
	m.narrate(c, b, fallen)
}

// drawStep draws a step's box, with the rows that it puts out or the reason why there are none.
func (m *model) drawStep(c *lab.Canvas, step int, h health, x, y, width float64) {
	name := lab.M("graph." + steps[step].id)
	var rows any = m.chosen.out[step]
	if c.Narrow() && m.chosen.out[step] >= 1e6 {
		rows = lab.M("graph.millions", "millions", lab.Significant(float64(m.chosen.out[step])/1e6, 3))
	}
	if m.network.stepScaled(m.chosen.load, step) {
		rows = lab.M("graph.about", "count", rows)
	}
	switch {
	case h == broken:
		drawNode(c, x, y, width, name, lab.M("graph.broken"), lab.Bad)
	case h == stopped:
		drawNode(c, x, y, width, name, lab.M("graph.stopped"), lab.Warn)
	case step == enrich && m.chosen.unmatched > 0:
		drawNode(c, x, y, width, lab.M("graph.spoilt", "step", name), rows, lab.Warn)
	default:
		drawNode(c, x, y, width, name, rows, lab.Good)
	}
}

// drawSource lists a source's fields as buttons, and returns the height below them.
func (m *model) drawSource(c *lab.Canvas, s source, x, width float64) float64 {
	c.Text(x, 8, lab.M("graph."+sourceNames[s]), lab.Ink).With(lab.Middle | lab.Thick)
	y := 22.0
	for i, name := range fieldNames {
		if schemas[s]&(1<<i) == 0 {
			continue
		}
		tone, text, style := lab.Accent, lab.Accent, lab.Outline
		press := lab.Button{Label: lab.M("graph.change", "field", name), Set: lab.Params{"field": name}}
		if name == m.field {
			tone, text, style = lab.Bad, lab.Ink, lab.Outline|lab.Soft|lab.Thick|lab.Dashed
			press = lab.Button{Label: lab.M("graph.restore", "field", name), Set: lab.Params{"field": "none"}}
		}
		c.Rect(x-width/2, y, width, fieldHeight-2, tone).With(style).OnPress(press)
		_, short, _ := strings.Cut(name, ".")
		c.Text(x, y+fieldHeight/2-1, short, text).With(lab.Middle)
		y += fieldHeight
	}
	return y
}

func drawNode(c *lab.Canvas, x, y, width float64, name, note any, tone lab.Tone) {
	c.Rect(x-width/2, y, width, nodeHeight, tone).With(lab.Soft | lab.Outline)
	c.Text(x, y+12, name, lab.Ink).With(lab.Middle | lab.Thick)
	c.Text(x, y+27, note, lab.Ink).With(lab.Middle)
}

func (m *model) narrate(c *lab.Canvas, b *breakage, fallen lab.List) {
	if m.missing == 0 {
		c.Say(lab.M("graph.say.sound"))
	} else {
		m.narrateChange(c, b, fallen)
	}
	if b.health[enrich] == intact && m.chosen.unmatched > 0 {
		c.Say(m.say(m.chosen, "graph.say.unmatched"))
	}
	if m.chosen.served < m.inUse {
		c.Say(lab.M("graph.say.dashed"))
	}
	if !m.chosen.possible() {
		c.Say(lab.M("graph.say.impossible"))
	}
	if m.network.cycleScaled(m.chosen.load) {
		c.Say(lab.M("graph.say.scaled"))
	}
}

func (m *model) narrateChange(c *lab.Canvas, b *breakage, fallen lab.List) {
	var first lab.Msg
	for i := range steps {
		if b.health[i] == broken {
			first = lab.M("row." + steps[i].id)
		}
	}
	c.Say(lab.M("graph.say."+m.change, "field", m.field, "step", first, "stopped", b.steps[stopped], "direct", b.direct))
	if b.now == 0 {
		c.Say(lab.M("graph.say.none"))
	} else {
		c.Say(lab.M("graph.say.fallen", "reports", fallen))
	}
	if b.bystanders > 0 {
		c.Say(lab.M("graph.say.bystanders", "count", b.bystanders))
	}
	if left := b.now - b.served; left > 0 && m.change == "renamed" {
		c.Say(lab.M("graph.say.left", "count", left))
	}
	c.Say(lab.M("graph.say.before"))
	if m.change == "renamed" {
		c.Button(lab.Button{Label: lab.M("graph.drop"), Set: lab.Params{"change": "dropped"}})
	} else {
		c.Button(lab.Button{Label: lab.M("graph.rename"), Set: lab.Params{"change": "renamed"}})
	}
}
