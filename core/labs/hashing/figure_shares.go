package hashing

import "recount/core/lab"

// drawShares plots each node's share against the number of virtual nodes.
func (m *model) drawShares(c *lab.Canvas) {
	counts := m.trials(1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
	lines := make([][]lab.Point, min(len(m.after.nodes), lab.SeriesTones))
	var upper, lower []lab.Point
	top := 2.0
	for _, count := range counts {
		x := float64(count)
		shares := m.sharesAt(count)
		least, most, _ := spread(shares)
		upper = append(upper, lab.Point{X: x, Y: most})
		lower = append(lower, lab.Point{X: x, Y: least})
		top = max(top, most)
		for n := range lines {
			lines[n] = append(lines[n], lab.Point{X: x, Y: shares[n]})
		}
	}
	last := len(counts) - 1
	p := c.Plot(0, 190, lab.Axis{Title: lab.M("param.virtual_nodes"), Min: 1, Max: float64(counts[last]), Log: true},
		lab.Axis{Title: lab.M("shares.axis"), Max: top})
	var band []lab.Point
	for i := range counts {
		band = append(band, lab.Point{X: p.X(upper[i].X), Y: p.Y(upper[i].Y)})
	}
	for i := last; i >= 0; i-- {
		band = append(band, lab.Point{X: p.X(lower[i].X), Y: p.Y(lower[i].Y)})
	}
	c.Polygon(band, lab.Muted).With(lab.Soft)
	c.Line(p.Left, p.Y(1), p.Right, p.Y(1), lab.Ink).With(lab.Dashed)
	for n, line := range lines {
		p.Curve(line, lab.Series(n))
	}
	if m.virtualNodes <= counts[last] {
		x := p.X(float64(m.virtualNodes))
		c.Line(x, p.Y(top), x, p.Y(0), lab.Ink).With(lab.Thick).Named("chosen")
	}
	c.Legend(p.Below, lab.Key{Label: lab.M("shares.line", "nodes", len(lines)), Tone: lab.Series(0), Line: true, Style: lab.Thick},
		lab.Key{Label: lab.M("shares.band"), Tone: lab.Muted, Style: lab.Soft},
		lab.Key{Label: lab.M("shares.fair"), Line: true, Style: lab.Dashed},
		lab.Key{Label: lab.M("balance.chosen", "virtual", m.virtualNodes), Line: true, Style: lab.Thick})
	c.Say(lab.M("shares.say", "first", lab.F(upper[0].Y, 2), "virtual", counts[last], "last", lab.F(upper[last].Y, 2)))
}
