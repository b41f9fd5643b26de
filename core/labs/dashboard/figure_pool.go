package dashboard

import "recount/core/lab"

// drawPool sets the work that each plan asks for against the pool's size.
func (m *model) drawPool(c *lab.Canvas) {
	const top, pitch, height, mostPct = 24, 48, 18, 150
	x := func(pct float64) float64 { return min(pct, mostPct) / mostPct * (c.Width - 22) }
	plans := []namedPlan{{"all_live", plan{}}, {"chosen", m.cached}, {"advised", m.advised}}
	c.Text(x(roomyPct), 8, lab.M("pool.roomy", "pct", roomyPct), lab.Muted).With(lab.Middle)
	c.Text(x(100)-4, 8, lab.M("pool.full"), lab.Ink).With(lab.Thick)
	for i, p := range plans {
		y := top + float64(i)*pitch
		bar := y + 20
		load := m.shownLoad(p.cached, m.peakRate())
		v := m.assess(p.cached)
		tone := v.tone()
		key := [...]string{sound: "pool.sound", slow: "pool.slow", crowded: "pool.crowded", overloaded: "pool.overloaded"}[v]
		if p.cached[online] && tone != lab.Bad {
			key, tone = "pool.frozen", lab.Warn
		}
		c.Text(0, y+8, lab.M(key, "plan", lab.RowLabel(p.id), "load", load), lab.Ink)
		c.Rect(0, bar, x(100), height, lab.Faint)
		c.Rect(0, bar, max(x(load.Value), 2), height, tone)
		c.Line(x(roomyPct), bar-3, x(roomyPct), bar+height+3, lab.Ink).With(lab.Dashed)
		c.Line(x(100), bar-3, x(100), bar+height+3, lab.Ink).With(lab.Thick)
		if load.Value > mostPct {
			c.Line(x(mostPct), bar+height/2, c.Width-2, bar+height/2, tone).With(lab.Thick | lab.Arrow)
		}
	}
	c.Say(m.say(m.cached, "pool.say"))
	m.offerAdvice(c)
}
