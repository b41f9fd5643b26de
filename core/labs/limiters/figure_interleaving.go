package limiters

import "recount/core/lab"

// drawInterleaving follows a race that is small enough to read. Time runs down, and each thread has a column.
func (m *model) drawInterleaving(c *lab.Canvas) {
	const line = 22
	trio := race{workers: 3, requests: 6, capacity: 3}
	chosen := c.Choose("_guard", threadRows, lab.RowLabel)
	trio.guard = guardOfRow[chosen]
	width := c.Width / float64(trio.workers)
	y := 0.0
	given := 0
	for worker := range trio.workers {
		c.Text((float64(worker)+0.5)*width, 8, lab.M("race.thread", "n", worker+1), lab.Ink).With(lab.Middle | lab.Thick)
	}
	trio.watch = func(worker int, did step, tokens int) {
		key, tone := "race.reads", lab.Accent
		switch did {
		case writes:
			given++
			key, tone = lab.Either(given > trio.capacity, "race.writes_over", "race.writes"), lab.BadIf(given > trio.capacity)
		case refuses:
			key, tone = "race.refuses", lab.Muted
		case stalls:
			key, tone = "race.stalls."+chosen, lab.Warn
		}
		y += line
		c.Rect(float64(worker)*width+2, y, width-4, line-3, tone).With(lab.Soft)
		c.Text((float64(worker)+0.5)*width, y+9, lab.M(key, "tokens", tokens), lab.Ink).With(lab.Middle)
	}
	allowed, _ := trio.run(m.raceDice())
	c.Say(lab.M("race.say", "requests", trio.requests, "capacity", trio.capacity, "through", allowed))
}
