package dashboard

import "recount/core/lab"

// drawBill follows one view through its six tiles. Each live query starts where the one before it ended.
func (m *model) drawBill(c *lab.Canvas) {
	const pitch = 24
	at := tile(c.Step("_bill", int(tiles), int(tiles)))
	left := 0.0
	for t := range tiles {
		left = max(left, c.TextWidth(t.name())+10)
	}
	totalMs := max(m.pageMs(plan{}), 1e-9)
	x := func(ms float64) float64 { return left + ms/totalMs*(c.Width-left-4) }
	spentMs := 0.0
	for t := range tiles {
		y, name := 10+float64(t*pitch), tileNames[t]
		c.Text(0, y, t.name(), lab.Ink)
		if t >= at {
			continue
		}
		// A cached tile leaves the outline of the time that it would have taken.
		from := x(spentMs)
		to := max(x(spentMs+m.costMs[t]), from+3)
		label, tone, style := lab.M("bill.cached", "ms", m.shownCost(t)), lab.Good, lab.Dashed
		if !m.cached[t] {
			spentMs += m.costMs[t]
			label, tone, style = lab.M("page.cost", "ms", m.shownCost(t)), lab.Accent, lab.Soft
		}
		c.Rect(from, y-9, to-from, 18, tone).With(style | lab.Outline).Named(name)
		labelX := to + 5
		switch width := c.TextWidth(label); {
		case to-from > width+10:
			labelX = from + 5
		case labelX+width > c.Width:
			labelX = max(left+5, from-5-width)
		}
		c.Text(labelX, y, label, lab.Ink).Named(name + ".label")
	}
	y := 14 + float64(tiles*pitch)
	c.Text(0, y, lab.M("bill.wait"), lab.Ink).With(lab.Thick)
	c.Rect(left, y-9, x(totalMs)-left, 18, lab.Faint)
	c.Rect(left, y-9, max(3, x(spentMs)-left), 18, lab.Accent).Named("wait")
	c.Text(c.Width, y+20, lab.M("bill.all", "all", m.shownPage(plan{})), lab.Muted).With(lab.End)

	if at == 0 {
		c.Say(lab.M("bill.begin"))
	} else {
		c.Say(lab.M(lab.Either(m.cached[at-1], "bill.reads", "bill.asks"), "tile", (at - 1).name(), "ms", m.shownCost(at-1)))
	}
	pageMs, refreshMs := m.split(m.cached)
	c.Conclude(lab.Ink, lab.M("bill.end", "page", m.shownPage(m.cached), "views", m.viewsPerDay,
		"seconds", shownSeconds(m.daySeconds(pageMs, refreshMs))))
}
