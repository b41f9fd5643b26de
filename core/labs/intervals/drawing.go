package intervals

import (
	"recount/core/cells"
	"recount/core/lab"
)

// axisHeight is the room that a timeline's dates take above it.
const axisHeight = 32

// A timeline maps the days from one up to another across a canvas.
type timeline struct {
	c        *lab.Canvas
	left     float64
	from, to int32
}

// x returns where a day begins.
func (t timeline) x(day int32) float64 {
	return t.left + (t.c.Width-t.left)*float64(max(t.from, min(day, t.to))-t.from)/float64(t.to-t.from)
}

// bar draws the days from one up to another, if any is in view.
func (t timeline) bar(from, to int32, y, height float64, tone lab.Tone, style lab.Style) {
	if from < t.to && to > t.from {
		t.c.Rect(t.x(from)+0.75, y, max(1, t.x(to)-t.x(from)-1.5), height, tone).With(style)
	}
}

// drawAxis numbers the days and shades the weekends where there is room, and otherwise dates a few lines.
func (t timeline) drawAxis(m *model, bottom float64) {
	c := t.c
	dayWidth := t.x(t.from+1) - t.left
	free := t.left
	stride := max(1, int32(3/dayWidth))
	for day := t.from; day < t.to; day += stride {
		x := t.x(day)
		_, month, inMonth := cells.Civil(int64(day))
		var label any = m.date(day)
		if dayWidth >= 4 {
			label = monthName(month)
			if day%7 >= 5 {
				c.Rect(x, axisHeight, dayWidth, bottom-axisHeight, lab.Faint).With(lab.Soft)
			}
			if (dayWidth >= 18 || day%7 == 0) && x+dayWidth/2+8 < c.Width {
				c.Text(x+dayWidth/2, 23, inMonth, lab.Muted).With(lab.Middle)
			}
			if day != t.from && inMonth != 1 {
				continue
			}
		}
		if width := c.TextWidth(label) + 4; x >= free && x+width <= c.Width {
			c.Line(x, 2, x, bottom, lab.Faint)
			c.Text(x+4, 8, label, lab.Ink)
			free = x + width + 4
			if dayWidth < 4 {
				free += 30
			}
		}
	}
}

// A lane draws bars in order, and skips those that would fall on pixels already painted.
type lane struct {
	timeline
	y, painted float64
	tone       lab.Tone
	style      lab.Style
}

func (l *lane) add(from, to int32) {
	if l.x(to) < l.painted {
		return
	}
	l.bar(from, to, l.y, 14, l.tone, l.style)
	l.painted = l.x(to) + 3
	if l.tone == lab.Bad && l.x(to)-l.x(from) >= 10 {
		l.c.Cross((l.x(from)+l.x(to))/2, l.y+7, 3, lab.Bad).With(lab.Thick)
	}
}

// mostStepped is how many periods are drawn and stepped through. One last step does all the rest.
const mostStepped = 50

func chooseAlgorithm(c *lab.Canvas) algorithm {
	return algorithmNamed(c.Choose("_algorithm", algorithms[:], lab.RowLabel))
}

// inView returns the days to draw: those of the periods being stepped through and, at the last step, all.
func (m *model) inView(rows []period, finished bool) (from, to int32) {
	if finished {
		rows = m.merged()
	}
	return m.span(rows)
}

func offerBreak(c *lab.Canvas, mistake string) {
	c.Button(lab.Button{Label: lab.M("break", "mistake", lab.M("row."+mistake)), Action: mistake})
}
