package warehouse

import (
	"cmp"

	"recount/core/lab"
)

// drawCurve plots the load at every period, over a lane for each report. Where a lane ends, that report goes
// back to the sources, and the curve above it jumps.
func (m *model) drawCurve(c *lab.Canvas) {
	// The two incremental loads pull the same rows, so one line stands for whichever is chosen.
	shown := [2]load{full, max(incremental, m.chosen.load)}
	direct := m.height(float64(m.directRows))
	top := direct
	impossible := false
	for _, l := range shown {
		for i := range longestPeriod {
			top = max(top, m.height(m.cycles[l][i].rows))
			impossible = impossible || !m.cycles[l][i].possible()
		}
	}
	keys := []lab.Key{
		{Label: lab.M("curve.key." + loadNames[shown[0]]), Tone: lab.Accent, Style: lab.Thick, Line: true},
		{Label: lab.M("curve.key." + loadNames[shown[1]]), Tone: lab.Ink, Style: lab.Thick | lab.Dashed, Line: true},
		{Label: lab.M("curve.left"), Tone: lab.Warn, Style: lab.Soft},
	}
	if impossible {
		keys = append(keys, lab.Key{Label: lab.M("curve.impossible"), Tone: lab.Bad, Cell: true})
	}
	p := c.Plot(c.Legend(0, keys...)-2, 170,
		lab.Axis{Title: lab.M("curve.period"), Min: 0.5, Max: longestPeriod + 0.5, Whole: true},
		lab.Axis{Title: lab.M(lab.Either(m.inUse == 0, "curve.rows", "curve.load")), Max: top * 1.08})
	column := p.X(2) - p.X(1)
	for i := range longestPeriod {
		if cycle := &m.cycles[m.chosen.load][i]; cycle.possible() {
			y := p.Y(m.height(float64(cycle.leftRows)))
			c.Rect(p.X(float64(i+1))-column*0.4, y, column*0.8, p.Bottom-y, lab.Warn).With(lab.Soft)
		}
	}
	if m.inUse > 0 {
		c.Line(p.Left, p.Y(direct), p.Right, p.Y(direct), lab.Muted).With(lab.Dashed)
		c.Text(p.Right, p.Y(direct)-9, lab.M("curve.direct"), lab.Muted).With(lab.End)
	}
	bottom := m.drawLanes(c, p)
	x := p.X(float64(m.chosen.period))
	c.Rect(x-column/2, p.Top, column, p.Bottom-p.Top, lab.Accent).With(lab.Soft)
	c.Line(x, p.Below-6, x, bottom, lab.Accent).With(lab.Thick)
	if m.saves(m.lightest(shown[0])) || m.saves(m.lightest(shown[1])) {
		drawRing(c, p.Right-c.TextWidth(lab.M("curve.cheapest"))-10, p.Top-22, lab.Muted)
		c.Text(p.Right, p.Top-22, lab.M("curve.cheapest"), lab.Ink).With(lab.End)
	}
	for i, l := range shown {
		m.drawLoad(c, p, l, keys[i])
	}
	switch {
	case m.network.cycleScaled(full):
		c.Say(lab.M(lab.Either(m.network.runsWholeDay(), "curve.scaled.whole_day", "curve.scaled")))
	case m.network.anySampled():
		c.Say(lab.M("curve.scaled.incremental"))
	}
}

// height puts a day's rows on the vertical axis: as a share of the load with no warehouse, if there is any.
func (m *model) height(rows float64) float64 {
	if m.inUse == 0 {
		return rows
	}
	return m.share(rows)
}

func drawRing(c *lab.Canvas, x, y float64, tone lab.Tone) {
	c.Circle(x, y, 7, tone).With(lab.Outline | lab.Thick)
}

func (m *model) drawLoad(c *lab.Canvas, p lab.Plot, l load, key lab.Key) {
	points := make([]lab.Point, longestPeriod)
	for i := range points {
		points[i] = lab.Point{X: float64(i + 1), Y: m.height(m.cycles[l][i].rows)}
	}
	p.Curve(points, key.Tone).With(key.Style)
	for i, at := range points {
		cycle := &m.cycles[l][i]
		switch {
		case !cycle.possible():
			c.Cross(p.X(at.X), p.Y(at.Y), 4, lab.Bad).With(lab.Thick)
		case cycle == m.chosen:
			c.Circle(p.X(at.X), p.Y(at.Y), 4, key.Tone)
		}
	}
	if best := m.lightest(l); m.saves(best) {
		drawRing(c, p.X(float64(best.period)), p.Y(m.height(best.rows)), key.Tone)
	}
	c.Say(m.bestPeriod(l))
}

// drawLanes shows at which periods the warehouse serves each report, and returns the height below.
// An impossible schedule serves nobody.
func (m *model) drawLanes(c *lab.Canvas, p lab.Plot) float64 {
	const height = 15
	y := p.Below - 4
	for i := range reports {
		first, last := 0, 0
		for period := 1; period <= longestPeriod; period++ {
			if cycle := m.cycle(m.chosen.load, period); cycle.possible() && cycle.serves[i] {
				first = cmp.Or(first, period)
				last = period
			}
		}
		key, tone := "curve.between", lab.Warn
		switch {
		case !m.reports[i].inUse():
			key, tone = "curve.unused", lab.Muted
		case last == 0:
			key = "curve.never"
		case first == last:
			key = "curve.only"
		case first == 1 && last == longestPeriod:
			key = "curve.always"
		case first == 1:
			key = "curve.until"
		}
		from, to := p.X(float64(max(first, 1))-0.5), p.X(float64(last)+0.5)
		c.Rect(p.Left, y, from-p.Left, height, tone).With(lab.Soft)
		c.Rect(from, y, to-from, height, lab.Good).With(lab.Soft)
		c.Rect(to, y, p.Right-to, height, tone).With(lab.Soft)
		c.Text(p.Right-4, y+height/2, lab.M(key, "report", reports[i].name(), "first", first, "period", last), lab.Ink).With(lab.End)
		y += height + 2
	}
	return y
}
