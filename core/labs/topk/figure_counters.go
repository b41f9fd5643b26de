package topk

import "recount/core/lab"

// drawCounters shows one product's counter in each row of the sketch: its own sales, and those of the products that share it.
func (m *model) drawCounters(c *lab.Canvas, s sketch) {
	listed := s.answer[:min(len(s.answer), 20)]
	if m.k == 0 {
		listed = []entry{m.leader}
	}
	// A product that does not belong on the list comes first, since it has the most to explain.
	own := m.totals[m.choose(c, "_counted", append(m.missed(listed, m.top), listed...)).product]
	least, most := int64(lab.MaxExact), int64(0)
	for row := range s.depth {
		least = min(least, s.counter(row, own.product))
		most = max(most, s.counter(row, own.product))
	}
	y := c.Legend(0, lab.Key{Label: lab.M("counters.own"), Tone: lab.Accent},
		lab.Key{Label: lab.M("counters.others"), Tone: lab.Warn, Style: lab.Soft | lab.Outline}) + 4
	left := c.TextWidth(lab.M("counters.row", "n", s.depth)) + 8
	room := c.Width - left - c.TextWidth(most) - 10
	top := y
	for row := range s.depth {
		count := s.counter(row, own.product)
		c.Text(0, y+9, lab.M("counters.row", "n", row+1), lab.Muted)
		c.Rect(left, y, room*share(count, most), 18, lab.Warn).With(lab.Soft | lab.Outline)
		c.Rect(left, y, room*share(own.total, most), 18, lab.Accent)
		value := c.Text(c.Width, y+9, count, lab.Ink).With(lab.End)
		if count == least {
			value.With(lab.Thick)
		}
		y += 26
	}
	x := left + float64(room*share(least, most))
	c.Line(x, top-4, x, y, lab.Ink).With(lab.Dashed)
	label := lab.M("counters.least")
	c.Text(max(x, c.TextWidth(label)), y+10, label, lab.Ink).With(lab.End)
	c.Say(lab.M("counters.story", "product", m.name(own), "total", own.total, "estimate", least, "rank", m.place(m.totals, own)))
	if onList := find(s.answer, own); onList.product >= 0 && onList.total != least {
		c.Say(lab.M("counters.listed", "estimate", onList.total))
	}
}
