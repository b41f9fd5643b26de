// Package dashboard is the lab in which six numbers on an "about" page are counted, cached, and refreshed at midnight.
package dashboard

import "recount/core/lab"

// Lab declares the lab.
var Lab = &lab.Lab{
	ID:        "dashboard",
	Params:    params(),
	Run:       run,
	Act:       toggle,
	Questions: questions,
	Student:   student,
	Large:     lab.Params{"issued": "3791740", "active": "21240", "visits": "40000", "rate": "200"},
}

func params() []lab.Param {
	count := func(name string, initial, least, most int64) lab.Param {
		return lab.Whole(name, initial, least, most).Slider(float64(least), float64(10*initial)).Log().Folded()
	}
	list := []lab.Param{
		lab.Decimal("hour", 12, 0, 24).In("h"),
		lab.Choices("cached", "counters,countries", tileNames[:]...),
		lab.Decimal("rate", 20, 0.01, 100_000).Slider(0.1, 1000).Log().In("views_s"),
		lab.Choice("fail", append([]string{"none"}, tileNames[:]...)...),
		lab.Seed(3),
		count("pool", 12, 1, maxPool),
		lab.Decimal("gap_ms", 0, 0, 60_000).Slider(0, 1000).Log().In("ms").Folded(),
		lab.Decimal("beta", 1, 0, 100).Slider(0, 4).Folded(),
		lab.Whole("window", 10, 1, 3600).Slider(1, 60).In("s").Folded(),
		count("views", 5000, 1, 1e9),
		lab.Decimal("budget_ms", 100, 0, 600_000).Slider(0, 10_000).Log().In("ms").Folded(),
	}
	for t, costMs := range [tiles]float64{0.6, 11, 880, 200, 0, 0} {
		list = append(list, lab.Decimal(tileNames[t]+"_ms", costMs, 0, 600_000).Slider(0, 10_000).Log().In("ms").Folded())
	}
	return append(list,
		count("issued", 379_174, 1, 10_000_000), count("active", 2124, 0, 1_000_000), count("visits", 4000, 0, 1_000_000),
		count("designs", 691, 1, 1_000_000), lab.Whole("since", 2006, 1970, thisYear-1).Folded())
}

func run(v lab.Values) (*lab.Result, error) {
	m, err := newModel(v)
	if err != nil {
		return nil, err
	}
	r := &lab.Result{}
	m.addTables(r)
	m.addFindings(r)
	m.addDatasets(r)
	r.Figure("page", m.drawPage)
	r.Scene("bill", m.drawBill, "counters_ms")
	r.Scene("ageing", m.drawAgeing, "hour")
	r.Scene("queue", drawQueue)
	r.Figure("pool", m.drawPool, "rate", "pool")
	r.Scene("remedy", m.drawRemedy, "budget_ms")
	r.Scene("rush", drawRush)
	r.Figure("timeline", m.drawTimeline, "rate", "pool")
	r.Scene("stamp", drawStamp)
	r.Scene("flight", drawFlight)
	r.Scene("background", drawBackground)
	r.Scene("early", drawEarly)
	r.Scene("missing", m.drawMissing, "fail")
	r.Scene("broken", drawBroken)
	r.Figure("day", m.drawDay, "hour")
	r.Scene("counted", drawCounted(r))
	return r, nil
}
