package warehouse

import "recount/core/lab"

// smallFreshnessH is the oldest data that the report of the small case accepts.
const smallFreshnessH = 5

// drawAges follows the age of the warehouse's data over a few runs. A run takes what was there when it was due,
// starts once the run before it has ended, and shows nothing until it ends itself.
func drawAges(c *lab.Canvas) {
	const runs = 5
	period, runH := c.Knob("_ages_period", 2, 6, 3), c.Knob("_ages_run", 1, 3, 1)
	shown := c.Step("_ages", runs, runs)
	endOf := func(run int) int { return run*max(period, runH) + runH }
	// ageAt is the age just before a run ends, when the data is still that of the run before.
	ageAt := func(run int) int { return endOf(run) - (run-1)*period }

	p := c.Plot(0, 130, lab.Axis{Title: lab.M("ages.time"), Max: float64(endOf(runs-1) + 1), Whole: true},
		lab.Axis{Title: lab.M("ages.age"), Max: 10, Whole: true})
	at := func(hour, age int) lab.Point { return lab.Point{X: p.X(float64(hour)), Y: p.Y(float64(age))} }
	limit := p.Y(smallFreshnessH)
	c.Line(p.Left, limit, p.Right, limit, lab.Warn).With(lab.Dashed | lab.Thick)
	from := at(0, period)
	for run := range shown {
		end, name := endOf(run), lab.Number(run)
		peak, trough := at(end, ageAt(run)), at(end, end-run*period)
		start := p.X(float64(end - runH))
		c.Rect(start+1, p.Bottom-8, peak.X-start-2, 7, lab.Accent).Named("run" + name)
		c.Path([]lab.Point{from, peak, trough}, lab.Ink).With(lab.Thick).Named("tooth" + name)
		c.Circle(peak.X, peak.Y, 4, lab.BadIf(ageAt(run) > smallFreshnessH)).Named("peak" + name)
		from = trough
	}
	c.Height = c.Legend(p.Below,
		lab.Key{Label: lab.M("ages.run"), Tone: lab.Accent},
		lab.Key{Label: lab.M("ages.limit", "limit", smallFreshnessH), Tone: lab.Warn, Style: lab.Dashed | lab.Thick, Line: true}) - 6
	if shown == 0 {
		c.Say(lab.M("ages.begin", "age", period))
	} else {
		c.Say(lab.M("ages.ends", "n", shown, "age", ageAt(shown-1)))
	}

	small := &model{speed: 1}
	small.reports[0] = report{runs: 1, freshnessH: smallFreshnessH}
	cy := &cycle{period: period, moved: runH * 3600}
	small.schedule(cy)
	key := lab.Either(cy.serves[0], "ages.served", "ages.left")
	if !cy.possible() {
		key = "ages.backlog"
	}
	c.Conclude(lab.BadIf(key != "ages.served"), lab.M(key, "every", period, "takes", runH, "age", cy.lagH, "limit", smallFreshnessH))
}
