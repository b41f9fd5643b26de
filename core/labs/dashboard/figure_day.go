package dashboard

import "recount/core/lab"

// drawDay plots how visitors add up through today and through yesterday.
func (m *model) drawDay(c *lab.Canvas) {
	const span = 20
	d := m.days
	passed := m.minute % dayMinutes
	top := c.Legend(0,
		lab.Key{Label: lab.M("day.today"), Tone: lab.Accent, Style: lab.Thick, Line: true},
		lab.Key{Label: lab.M("day.yesterday"), Tone: lab.Muted, Style: lab.Thick | lab.Dashed, Line: true})
	p := c.Plot(top, 170, lab.Axis{Title: lab.M("day.hour"), Max: 24, Whole: true},
		lab.Axis{Title: lab.M("day.visitors"), Max: 1.05 * float64(max(d.whole, d.today)), Whole: true})
	curve := func(start, minutes, total int, tone lab.Tone) *lab.Shape {
		points := []lab.Point{{}}
		for i, n := range m.log.visitors(start, span, minutes/span) {
			points = append(points, lab.Point{X: float64((i+1)*span) / 60, Y: float64(n)})
		}
		return p.Curve(append(points, lab.Point{X: float64(minutes) / 60, Y: float64(total)}), tone)
	}
	curve(m.minute-passed-dayMinutes, dayMinutes, d.whole, lab.Muted).With(lab.Dashed)
	curve(m.minute-passed, passed, d.today, lab.Accent)

	x := p.X(float64(passed) / 60)
	now, whole := p.Y(float64(d.today)), p.Y(float64(d.whole))
	if d.today < d.whole {
		c.Line(x, whole, p.Right, whole, lab.Bad).With(lab.Dashed)
		c.Line(x, whole, x, now, lab.Bad).With(lab.Thick | lab.Arrow)
	}
	if label := lab.M("day.fall"); now-whole > lab.LineHeight {
		if x-c.TextWidth(label) > p.Left {
			c.Text(x-6, whole+8, label, lab.Bad).With(lab.End)
		} else {
			c.Text(x+6, whole+10, label, lab.Bad)
		}
	}
	c.Say(lab.M(lab.Either(passed == 0, "day.say.midnight", "day.say"), "time", clock(m.minute), "today", d.today, "same", d.sameHours, "whole", d.whole))
}
