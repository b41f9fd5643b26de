package dashboard

import "recount/core/lab"

// addClaims sets true numbers beside the other true numbers that they could be taken for.
func (m *model) addClaims(r *lab.Result) {
	d := m.compareDays()
	t := r.NewTable("days", lab.Col("today"), lab.Col("yesterday"), lab.Col("change_pct").Decimals(1))
	t.Add("whole_day", d.today, d.whole, change(d.today, d.whole))
	t.Add("same_hours", d.today, d.sameHours, change(d.today, d.sameHours))
	switch {
	case m.minute%dayMinutes == 0:
		r.Find("days", lab.Ink, lab.M("finding.days.midnight", "time", clock(m.minute)))
	case d.sameHours == 0:
		r.Find("days", lab.Ink, lab.M("finding.days.empty", "time", clock(m.minute)))
	default:
		r.Find("days", lab.Warn, lab.M("finding.days", "time", clock(m.minute),
			"whole", lab.Beside(100*float64(d.today)/float64(d.whole), 0, 0, 100), "same", lab.Beside(100*float64(d.today)/float64(d.sameHours), 0, 0, 100)))
	}

	issued := m.register.issued
	t = r.NewTable("census", lab.Col("counters"), lab.Col("share_pct").Decimals(2))
	for i, n := range []int{issued, m.register.usedSince(-5 * 365), m.register.usedSince(-365), m.inUseToday} {
		t.Add([]string{"issued", "five_years", "year", "active"}[i], n, 100*float64(n)/float64(issued))
	}
	key := "finding.census"
	switch m.inUseToday {
	case 0:
		key = "finding.census.none"
	case issued:
		key = "finding.census.all"
	}
	msg := lab.M(key, "issued", issued, "active", m.inUseToday, "times", lab.Beside(float64(issued)/float64(max(m.inUseToday, 1)), 1, 1))
	if m.minute == dayMinutes {
		msg = joined(msg, lab.M("finding.census.ended"))
	}
	r.Find("census", lab.Ink, msg)
}

// days holds the visitors of today so far, of all of yesterday, and of yesterday up to the same time.
type days struct{ today, whole, sameHours int }

func (m *model) compareDays() days {
	passed := m.minute % dayMinutes
	start := m.minute - passed
	return days{m.log.visitors(start, passed, 1)[0], m.query(yesterday, m.minute), m.log.visitors(start-dayMinutes, passed, 1)[0]}
}

// change is in per cent, or nil where there is nothing to compare with.
func change(now, before int) any {
	if before == 0 {
		return nil
	}
	return 100 * float64(now-before) / float64(before)
}

// drawDay plots how visitors add up through today and through yesterday.
func (m *model) drawDay(c *lab.Canvas) {
	const span = 20
	d, passed := m.compareDays(), m.minute%dayMinutes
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

	x, now, whole := p.X(float64(passed)/60), p.Y(float64(d.today)), p.Y(float64(d.whole))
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
