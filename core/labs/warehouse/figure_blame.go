package warehouse

import "recount/core/lab"

// drawBlame gives each report a block as wide as one run's rows and as tall as its runs, so that its area is a day's load.
func (m *model) drawBlame(c *lab.Canvas) {
	const tallest = 48
	mostRows, mostRuns := 1, 1
	for i := range m.reports {
		mostRows, mostRuns = max(mostRows, m.reports[i].rows), max(mostRuns, m.reports[i].runs)
	}
	y := c.Legend(0,
		lab.Key{Label: lab.M("blame.loans"), Tone: lab.Accent},
		lab.Key{Label: lab.M("blame.tables"), Tone: lab.Warn})
	for i := range m.reports {
		r := &m.reports[i]
		c.Text(0, y+8, lab.M("blame.report", "report", r.name(), "runs", r.runs, "each", r.rows), lab.Ink).Named(r.id)
		y += lab.LineHeight + 2
		if r.inUse() {
			height := max(1.5, tallest*float64(r.runs)/float64(mostRuns))
			split := c.Width * float64(r.rows-m.wholeTables(r)) / float64(mostRows)
			c.Rect(0, y, split, height, lab.Accent).Named(r.id + ".loans")
			c.Rect(split, y, c.Width*float64(m.wholeTables(r))/float64(mostRows), height, lab.Warn).Named(r.id + ".tables")
			y += height
		}
		y += 6
	}
	c.Say(lab.M("blame.say"))
}
