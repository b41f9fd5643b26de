package dashboard

import "recount/core/lab"

// drawMissing sets two tiles as they truly are beside a page that prints 0 for an error, and one that leaves the tile out.
func (m *model) drawMissing(c *lab.Canvas) {
	const top, pitch, height = 22, 66, 36
	shown := []tile{counters, countries}
	if m.failing >= 0 && m.failing != counters {
		shown[1] = m.failing
	}
	width := min(c.Width/3, 190)
	for column, key := range []string{"missing.truth", "missing.zero", "missing.hide"} {
		c.Text(float64(column)*width, 8, lab.M(key), lab.Ink).With(lab.Thick)
	}
	for row, t := range shown {
		y := top + float64(row*pitch)
		truth := m.readings[t].live
		card := func(column int, face any, tone lab.Tone, style lab.Style) {
			x := float64(column) * width
			c.Rect(x, y+18, width-8, height, tone).With(style | lab.Outline)
			c.Text(x+8, y+18+height/2, face, lab.Ink).With(lab.Large | lab.Thick)
		}
		card(0, t.printed(truth), lab.Muted, 0)
		if t == m.failing {
			c.Text(0, y+8, lab.M("missing.failed", "tile", t.name()), lab.Bad)
			card(1, 0, lab.Bad, lab.Soft)
			card(2, lab.M("page.hidden"), lab.Muted, lab.Dashed)
		} else {
			c.Text(0, y+8, t.name(), lab.Muted)
			card(1, t.printed(truth), lab.Good, lab.Soft)
			card(2, t.printed(truth), lab.Good, lab.Soft)
		}
	}
	switch {
	case m.failing >= 0:
		c.Conclude(lab.Bad, lab.M("missing.guessed", "truth", m.failing.printed(m.readings[m.failing].live)))
	case m.readings[counters].live == 0:
		c.Conclude(lab.Good, lab.M("missing.counted"))
	default:
		c.Conclude(lab.Ink, lab.M("missing.alike"))
	}
}
