package dashboard

import "recount/core/lab"

// drawAgeing sets a tile's true value through the day against the copy that was made at midnight.
func (m *model) drawAgeing(c *lab.Canvas) {
	t := online
	if c.Choose("_ageing_tile", []string{tileNames[online], tileNames[counters]}, lab.RowLabel) != tileNames[online] {
		t = counters
	}
	now, passed := m.readings[t], m.minute%dayMinutes
	hour := float64(passed) / 60
	var truth []lab.Point
	for minute := 0; minute < passed; minute += 60 {
		truth = append(truth, lab.Point{X: float64(minute) / 60, Y: float64(m.query(t, m.minute-passed+minute))})
	}
	truth = append(truth, lab.Point{X: hour, Y: float64(now.live)})
	most := 1.0
	for _, point := range truth {
		most = max(most, point.Y)
	}
	top := c.Legend(0,
		lab.Key{Label: lab.M("ageing.truth"), Tone: lab.Accent, Style: lab.Thick, Line: true},
		lab.Key{Label: lab.M("ageing.copy"), Tone: lab.Warn, Style: lab.Thick | lab.Dashed, Line: true})
	p := c.Plot(top, 110, lab.Axis{Title: lab.M("day.hour"), Max: 24, Whole: true}, lab.Axis{Title: t.name(), Max: 1.15 * most, Whole: true})
	x, live, cached := p.X(hour), p.Y(float64(now.live)), p.Y(float64(now.cached))
	p.Curve(truth, lab.Accent)
	c.Line(p.Left, cached, p.Right, cached, lab.Warn).With(lab.Thick | lab.Dashed).Named("copy")
	c.Line(x, cached, x, live, lab.Bad).With(lab.Thick).Named("error")
	c.Circle(x, live, 4, lab.Accent).Named("now")
	wrong := now.cached != now.live
	c.Conclude(lab.BadIf(wrong), lab.M(lab.Either(wrong, "ageing.wrong", "ageing.right"), "time", clock(m.minute), "shown", now.cached, "truth", now.live))
}
