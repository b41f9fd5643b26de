package dashboard

import "recount/core/lab"

// drawRemedy plays the advice: tiles move to the cache, the slowest first, until both gauges are within their limits.
func (m *model) drawRemedy(c *lab.Canvas) {
	const top, pitch = 20, 22
	order := m.cachingOrder()
	at := c.Step("_remedy", len(order), len(order))
	cached := planOf(order[:at])
	width := min(c.Width/2-6, 240)
	c.Text(0, 8, lab.M("remedy.live"), lab.Muted)
	c.Text(width+12, 8, lab.M("page.cache"), lab.Muted)
	c.Rect(width+9, top-3, width+2, float64(tiles*pitch)+3, lab.Muted).With(lab.Outline | lab.Dashed)
	for t := range tiles {
		x, y, tone, name := 0.0, top+float64(t*pitch), lab.Accent, tileNames[t]
		if cached[t] {
			x, tone = width+12, lab.Good
		}
		c.Rect(x, y, width-4, pitch-3, tone).With(lab.Soft).Named(name)
		c.Text(x+6, y+10, t.name(), lab.Ink).Named(name + ".label")
		if !c.Narrow() {
			c.Text(x+width-10, y+10, lab.M("page.cost", "ms", m.shownCost(t)), lab.Ink).With(lab.End).Named(name + ".cost")
		}
	}
	// A gauge has its limit in the middle.
	gauge := func(y float64, key string, value, limit float64) {
		share := 1.0
		if value <= 2*limit {
			share = value / max(2*limit, 1e-9)
		}
		c.Text(0, y, m.say(cached, key), lab.Ink)
		c.Rect(0, y+10, c.Width, 7, lab.Faint)
		c.Rect(0, y+10, max(2, share*c.Width), 7, lab.BadIf(value > limit)).Named(key)
		c.Line(c.Width/2, y+8, c.Width/2, y+20, lab.Ink).With(lab.Thick)
	}
	y := top + float64(tiles*pitch) + 14
	gauge(y, "remedy.wait", m.pageMs(cached), m.budgetMs)
	gauge(y+32, "remedy.load", m.loadPct(cached, m.peakRate()), roomyPct)
	switch {
	case at < len(order):
		c.Say(lab.M("remedy.next", "tile", order[at].name()))
	case m.assess(cached) == sound:
		c.Say(lab.M("remedy.enough"))
	default:
		c.Say(lab.M("remedy.exhausted"))
	}
}
