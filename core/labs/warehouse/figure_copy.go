package warehouse

import "recount/core/lab"

// The small day has one table and one report, whatever the lab's parameters are.
const (
	smallHours, smallRows = 12, 4
	smallReportEvery      = 2
)

// drawCopy piles up the rows that are read from a source hour by hour: by a report, or by the pipeline in its stead.
func drawCopy(c *lab.Canvas) {
	const laneHeight = 106
	period := c.Knob("_copy_period", 1, 6, 4)
	hours := c.Step("_copy", smallHours, smallHours)
	direct := drawReads(c, 0, hours, smallReportEvery, lab.Warn, "source", "report")
	copied := drawReads(c, laneHeight, hours, period, lab.Accent, "source", "warehouse", "report")
	c.Height = 2*laneHeight - 6

	if hours == 0 {
		c.Say(lab.M("copy.begin", "n", smallRows))
	} else {
		report := lab.Either(runsIn(hours, smallReportEvery) > runsIn(hours-1, smallReportEvery), "report", "quiet")
		pipeline := lab.Either(runsIn(hours, period) > runsIn(hours-1, period), ".run", "")
		c.Say(lab.M("copy.hour."+report+pipeline, "hour", hours))
	}
	key := "copy.saves"
	switch {
	case copied == direct:
		key = "copy.same"
	case copied > direct:
		key = "copy.costs"
	}
	c.Conclude(lab.BadIf(copied >= direct), lab.M(key, "hours", smallHours, "with", copied, "without", direct))
}

// runsIn counts the runs in the first so many hours, of something that starts in the first and repeats.
func runsIn(hours, every int) int { return (hours + every - 1) / every }

// drawReads draws a chain of systems, and under it what the second has read from the first. It returns the whole day's rows.
func drawReads(c *lab.Canvas, top float64, hours, every int, tone lab.Tone, chain ...string) int {
	const cell = 9
	x := 0.0
	for i, id := range chain {
		label := lab.M("copy." + id)
		width, boxTone := c.TextWidth(label)+14, lab.Muted
		if i == 1 {
			boxTone = tone
		}
		if i > 0 {
			c.Line(x-20, top+12, x-2, top+12, boxTone).With(lab.Arrow)
		}
		c.Rect(x, top+1, width, 22, boxTone).With(lab.Soft | lab.Outline)
		c.Text(x+width/2, top+12, label, lab.Ink).With(lab.Middle)
		x += width + 22
	}
	floor, pitch := top+70, c.Width/smallHours
	for hour := range smallHours {
		left := float64(hour) * pitch
		c.Rect(left+2, floor, pitch-4, 2, lab.Muted)
		if hour >= hours || hour%every != 0 {
			continue
		}
		for row := range smallRows {
			y := floor - float64((row+1)*(cell+1))
			c.Rect(left+2, y, pitch-4, cell, tone).Named(chain[1]+lab.Number(hour/every*smallRows+row)).From(10-left, top+8-y)
		}
	}
	c.Text(0, floor+14, lab.M("copy.read", "n", smallRows*runsIn(hours, every)), tone).With(lab.Thick)
	c.Text(c.Width, floor+14, lab.M("copy.hours"), lab.Muted).With(lab.End)
	return smallRows * runsIn(smallHours, every)
}
