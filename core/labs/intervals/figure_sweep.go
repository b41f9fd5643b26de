package intervals

import "recount/core/lab"

// drawSweep draws how many periods run on each day, as far as the line has swept.
func (m *model) drawSweep(c *lab.Canvas) {
	const height = 110
	changes := 2 * min(len(m.given), mostStepped)
	step := c.Step("_change", changes+1, changes+1)
	t := timeline{c: c, left: c.TextWidth(m.peak.most) + 10}
	rows := m.sorted[:changes/2]
	t.from, t.to = m.inView(rows, step > changes)
	rowHeight := max(2, min(9, 72/float64(max(len(rows), 1))))
	bottom := axisHeight + 24 + float64(rowHeight*float64(len(rows))) + height
	level := func(active int) float64 { return bottom - height*float64(active)/float64(max(m.peak.most, 1)) }
	t.drawAxis(m, bottom)
	for i, p := range rows {
		t.bar(p.Start, p.End+m.reach, axisHeight+4+float64(rowHeight*float64(i)), rowHeight*0.7, lab.Muted, 0)
	}

	// Changes that fall within a pixel or two become one step, at their highest.
	outline := []lab.Point{{X: t.left, Y: bottom}}
	said := lab.M("sweep.start")
	line := t.from
	var seen, now, highest int
	rise := func(x float64) {
		y := level(highest)
		outline = append(outline, lab.Point{X: outline[len(outline)-1].X, Y: y}, lab.Point{X: x, Y: y})
	}
	sweep(m.sorted, m.sortedEnds, m.reach, func(day int32, change, active int) {
		seen++
		if seen > step && step <= changes {
			return
		}
		if day != line {
			highest = max(highest, now)
			if t.x(day) >= outline[len(outline)-1].X+2 {
				rise(t.x(day))
				highest = 0
			}
		}
		line = day
		now = active
		if seen == step {
			said = lab.M(lab.Either(change < 0, "sweep.down", "sweep.up"), "day", m.date(day), "active", active)
		}
	})
	if highest > 0 {
		rise(t.x(line))
	}
	outline = append(outline, lab.Point{X: outline[len(outline)-1].X, Y: bottom})
	c.Polygon(outline, lab.Accent).With(lab.Soft)
	c.Path(outline, lab.Accent).With(lab.Thick)
	c.Line(t.left, bottom, c.Width, bottom, lab.Muted)
	c.Line(t.left, level(m.peak.most), c.Width, level(m.peak.most), lab.Muted).With(lab.Dashed)
	c.Text(t.left-6, bottom, 0, lab.Muted).With(lab.End)
	if m.peak.most > 0 {
		c.Text(t.left-6, level(m.peak.most), m.peak.most, lab.Ink).With(lab.End | lab.Thick)
		c.Text(t.left, level(m.peak.most)-9, lab.M("row.peak"), lab.Ink)
	}
	if step > changes {
		said = lab.M("sweep.finished", "changes", 2*len(m.given), "peak", m.peak.most)
	} else {
		c.Line(t.x(line), axisHeight, t.x(line), bottom, lab.Ink).With(lab.Thick)
		c.Circle(t.x(line), level(now), 4, lab.Accent)
	}
	c.Say(said)
	if len(rows) < len(m.given) {
		c.Say(lab.M("merge.first", "stepped", len(rows), "periods", len(m.given)))
	}
	if m.wrongPeak.most == m.peak.most {
		offerBreak(c, wrongEdge)
	}
}
