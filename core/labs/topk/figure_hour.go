package topk

import "recount/core/lab"

// drawWindows shows which stretch of time each window counts, against the true last hour.
func drawWindows(c *lab.Canvas, windows []window, now, bucket int) {
	const rowHeight = 42
	x := func(second int) float64 { return 4 + float64((c.Width-18)*share(int64(second), spanSeconds)) }
	bottom := float64(20 + rowHeight*len(windows))
	c.Rect(x(now-hourSeconds), 16, x(now)-x(now-hourSeconds), bottom-16, lab.Muted).With(lab.Soft)
	for i, w := range windows {
		y := float64(20 + rowHeight*i)
		tone := lab.Bad
		switch {
		case w.from == now-hourSeconds:
			tone = lab.Good
		case i == bucketWindow:
			tone = lab.Accent
		}
		step := spanSeconds
		if i == bucketWindow {
			step = bucket
		}
		for from := w.from; from < now; from += step {
			c.Rect(x(from), y+18, max(0.5, x(min(from+step, now))-x(from)-0.8), 14, tone)
		}
		c.Text(4, y+8, lab.M("row."+windowIDs[i]), lab.Ink)
	}
	c.Text(x(now-hourSeconds/2), 8, lab.M("hour.last"), lab.Ink).With(lab.Middle | lab.Thick)
	c.Line(x(0), bottom, x(spanSeconds), bottom, lab.Muted)
	for second := 0; second <= spanSeconds; second += hourSeconds / 2 {
		c.Text(x(second), bottom+12, second/60, lab.Muted).With(lab.Middle)
	}
	c.Text(c.Width, bottom+28, lab.M("unit.minutes"), lab.Muted).With(lab.End)
	minutes := func(i int) lab.Fixed { return lab.F(float64(now-windows[i].from)/60, 1) }
	c.Say(lab.M("hour.story", "now", lab.F(float64(now)/60, 1), "buckets", minutes(bucketWindow), "clock", minutes(clockWindow)))
}
