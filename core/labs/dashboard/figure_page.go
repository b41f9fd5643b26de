package dashboard

import (
	"slices"

	"recount/core/lab"
)

// drawPage draws each tile with the road that its number takes: straight from the database, or by way of the cache.
func (m *model) drawPage(c *lab.Canvas) {
	const top, pitch, height = 24, 44, 40
	// The stepper turns the parameter itself, so that every part of the page keeps the same time.
	minute := m.minute
	c.Steps = &lab.Steps{Name: "hour", At: minute / 60, Last: 24}
	tileW, cacheX, cacheW, baseX := 0.27*c.Width, 0.42*c.Width, 0.13*c.Width, 0.7*c.Width
	if c.Narrow() {
		tileW, cacheX, cacheW, baseX = 126, 142, 60, c.Width-76
	}
	c.Text(0, 8, lab.M("page.at", "time", clock(minute)), lab.Ink).With(lab.Thick)
	c.Text(cacheX+cacheW/2, 8, lab.M("page.cache"), lab.Ink).With(lab.Thick | lab.Middle)
	c.Text(baseX, 8, lab.M("page.database"), lab.Ink).With(lab.Thick)
	c.Rect(cacheX-4, top-4, cacheW+8, float64(tiles)*pitch+4, lab.Muted).With(lab.Outline | lab.Dashed)
	slowest := max(1, slices.Max(m.costMs[:]))
	for t := range tiles {
		y := top + float64(t)*pitch
		middle := y + height/2
		now := m.readings[t]
		tone := lab.Accent
		if m.cached[t] {
			tone = lab.Good
		}
		m.drawTile(c, t, now, y, tileW, tone)

		road := c.Line(baseX-2, middle, tileW+2, middle, tone).With(lab.Arrow | lab.Thick)
		label := "page.every_view"
		if m.cached[t] {
			road.Points[0].X = cacheX
			label = "page.once_a_day"
			c.Line(baseX-2, middle, cacheX+cacheW+2, middle, tone).With(lab.Arrow | lab.Dashed)
			c.Rect(cacheX, middle-11, cacheW, 22, tone).With(lab.Soft | lab.Outline)
			c.Text(cacheX+cacheW/2, middle, m.face(t, now.cached), lab.Ink).With(lab.Middle)
		}
		if t == m.failing {
			c.Cross(baseX-14, middle, 6, lab.Bad).With(lab.Thick)
		}
		if !c.Narrow() {
			c.Text((cacheX+cacheW+baseX)/2, middle-12, lab.M(label), lab.Muted).With(lab.Middle)
			if m.advised[t] != m.cached[t] {
				advice := lab.M(lab.Either(m.advised[t], "page.advice.cache", "page.advice.live"))
				c.Text(tileW+10, middle-12, advice, lab.Ink).With(lab.Thick)
			}
		}
		c.Rect(baseX, middle-11, c.Width-baseX, 22, lab.Faint).With(lab.Outline)
		c.Rect(baseX, middle-11, m.costMs[t]/slowest*(c.Width-baseX), 22, lab.Warn).With(lab.Soft)
		c.Text(baseX+6, middle, lab.M("page.cost", "ms", m.shownCost(t)), lab.Ink)
	}
	c.Say(lab.M("page.say", "time", clock(minute), "online", m.readings[online].live, "yesterday", m.readings[yesterday].live))
	m.offerAdvice(c)
}

// drawTile draws a button that moves the tile into the cache or out of it.
func (m *model) drawTile(c *lab.Canvas, t tile, now reading, y, width float64, tone lab.Tone) {
	shown := now.shown(m.cached[t])
	face := m.face(t, shown)
	style := lab.Soft | lab.Outline
	switch {
	case t == m.failing:
		face = lab.M("page.hidden")
		tone, style = lab.Muted, lab.Outline|lab.Dashed
	case shown != now.live:
		face = lab.M("page.stale", "shown", shown, "truth", now.live)
		tone = lab.Bad
	}
	key := lab.Either(m.cached[t], "page.to_live", "page.to_cache")
	c.Rect(0, y, width, 40, tone).With(style).OnPress(lab.Button{Label: lab.M(key, "tile", t.name()), Action: tileNames[t]})
	c.Text(8, y+13, face, lab.Ink).With(lab.Large | lab.Thick)
	c.Text(8, y+29, t.name(), lab.Ink)
}

// face is what a tile shows of a value. A failed query leaves nothing.
func (m *model) face(t tile, value int) any {
	if t == m.failing {
		return "–"
	}
	return t.printed(value)
}

// printed leaves a year without a thousands separator.
func (t tile) printed(value int) any {
	if t == since {
		return lab.Number(value)
	}
	return value
}
