package topk

import (
	"recount/core/algo/topk"
	"recount/core/lab"
)

// edgeSales has the minutes at which two goods sold a unit: the first in a rush, the second steadily after it.
var edgeSales = [2]struct {
	good    string
	minutes []int
}{{"tea", []int{12, 33, 42, 45, 48, 52, 55, 58}}, {"figs", []int{22, 66, 74, 83, 91, 97}}}

const hourMinutes, edgeEnd = 60, 100

// edgeCounts returns each good's sales in the hour before now, and what a window of buckets says of them.
func edgeCounts(now, size, kept int) (truth, counted [2]int64) {
	window := topk.NewWindow[int](size, kept)
	for minute := range now {
		for good, sales := range edgeSales {
			for _, at := range sales.minutes {
				if at != minute {
					continue
				}
				window.Add(minute, good, 1)
				if minute >= now-hourMinutes {
					truth[good]++
				}
			}
		}
	}
	for _, count := range window.Top(now-1, len(edgeSales)) {
		counted[count.Key] = count.Amount
	}
	return truth, counted
}

// drawEdge slides the last hour over two goods' sales, while whole buckets drop off behind it.
func drawEdge(c *lab.Canvas) {
	const stride, left, laneTop, lanePitch, bucketsTop = 5, 6, 44, 40, 104
	size := c.Knob("_edge_size", 5, hourMinutes, 30)
	last := (edgeEnd - hourMinutes) / stride
	now := hourMinutes + stride*c.Step("_edge", last, last)
	kept := (hourMinutes + size - 1) / size
	from := max(0, (now-1)/size-kept+1) * size
	x := func(minute int) float64 { return left + float64((c.Width-left-14)*share(int64(minute), edgeEnd)) }
	c.Rect(x(now-hourMinutes), 16, x(now)-x(now-hourMinutes), bucketsTop+2, lab.Muted).With(lab.Soft).Named("hour")
	c.Text(x(now-hourMinutes/2), 8, lab.M("hour.last"), lab.Ink).With(lab.Middle | lab.Thick).Named("hourLabel")
	truth, counted := edgeCounts(now, size, kept)
	for good, sales := range edgeSales {
		y := float64(laneTop + lanePitch*good)
		c.Text(0, y-17, lab.M("edge.lane", "good", lab.M("good."+sales.good), "counted", counted[good], "sold", truth[good]), lab.Ink)
		for _, minute := range sales.minutes {
			name, recent := sales.good+lab.Number(minute), minute >= now-hourMinutes
			switch {
			case minute >= now:
			case recent != (minute >= from):
				c.Cross(x(minute), y, 3.5, lab.Bad).With(lab.Thick).Named("wrong" + name)
			default:
				c.Circle(x(minute), y, 4, keptTone(recent)).Named(name).From(0, -16)
			}
		}
	}
	for start := 0; start < now; start += size {
		bucket := c.Rect(x(start), bucketsTop, x(min(start+size, now))-x(start)-1, 12, lab.Accent).Named("bucket" + lab.Number(start/size))
		if start < from {
			bucket.With(lab.Outline | lab.Dashed).Tone = lab.Muted
		}
	}
	for minute := 0; minute <= edgeEnd; minute += 20 {
		c.Text(x(minute), bucketsTop+26, minute, lab.Muted).With(lab.Middle)
	}
	c.Legend(bucketsTop+38, lab.Key{Label: lab.M("edge.kept"), Tone: lab.Accent}, lab.Key{Label: lab.M("edge.dropped"), Tone: lab.Muted, Style: lab.Outline | lab.Dashed})
	c.Say(lab.M("edge.say", "minute", now, "from", from))

	truth, counted = edgeCounts(edgeEnd, size, kept)
	switch {
	case counted == truth:
		c.Conclude(lab.Good, lab.M("edge.right"))
	case (counted[0] > counted[1]) == (truth[0] > truth[1]):
		c.Conclude(lab.Warn, lab.M("edge.off", "counted", counted[0], "sold", truth[0]))
	default:
		c.Conclude(lab.Bad, lab.M("edge.wrong", "counted", counted[0], "sold", truth[0], "rival", counted[1]))
	}
}
