package dashboard

import "recount/core/lab"

// addPage reports the six tiles, and what the choice between live and cached costs.
func (m *model) addPage(r *lab.Result) {
	t := r.NewTable("tiles", lab.Col("value"), lab.Col("cached"), lab.Col("cost_ms").Decimals(1),
		lab.Col("db_s_per_day").Decimals(2), lab.Col("age_h").Decimals(1), lab.Col("off_by").Alarming())
	var readings [tiles]reading
	for i := range tiles {
		readings[i] = m.read(i, m.minute)
		shown := readings[i].shown(m.cached[i])
		var value, offBy any = shown, shown - readings[i].live
		switch i {
		case m.failing:
			value, offBy = nil, nil
		case since:
			value = lab.Year(shown)
		}
		seconds, ageH := m.daySeconds(m.costMs[i], 0), 0.0
		if m.cached[i] {
			seconds, ageH = m.daySeconds(0, m.costMs[i]), float64(m.minute%dayMinutes)/60
		}
		t.Add(tileNames[i], value, m.cached[i], m.shownCost(i), shownSeconds(seconds), ageH, offBy)
	}

	m.addPlans(r, readings)
	tone, msg := m.headline(readings[online])
	r.Front("headline", tone, msg)
}

func (m *model) addPlans(r *lab.Result, readings [tiles]reading) {
	t := r.NewTable("plans", lab.Col("page_ms").Decimals(1), lab.Col("db_s_per_day").Decimals(2), lab.Col("wrong_tiles").Alarming(),
		lab.Col("day_load_pct").Decimals(1), lab.Col("midnight_load_pct").Decimals(1))
	everything := plan{true, true, true, true, true, true}
	for _, p := range []namedPlan{{"all_live", plan{}}, {"chosen", m.cached}, {"advised", m.advised}, {"all_cached", everything}} {
		pageMs, refreshMs := m.split(p.cached)
		wrong := 0
		for j := range tiles {
			wrong += count(j != m.failing && readings[j].shown(p.cached[j]) != readings[j].live)
		}
		row := t.Add(p.id, lab.F(pageMs, m.shownPage(p.cached).Digits), shownSeconds(m.daySeconds(pageMs, refreshMs)), wrong,
			m.shownLoad(p.cached, m.dayRate()), m.shownLoad(p.cached, m.midnightRate))
		if m.judge(p.cached) == overloaded {
			row.Tone = lab.Bad
		}
	}
	r.Find("plans", lab.Ink, lab.M("finding.plans", "views", m.viewsPerDay,
		"chosen", r.Quote("plans", "chosen", "db_s_per_day"), "live", r.Quote("plans", "all_live", "db_s_per_day")))
}

// headline names the worst thing about the reader's choice. now is who is online, the one tile that can be out of date.
func (m *model) headline(now reading) (lab.Tone, lab.Msg) {
	v, time := m.judge(m.cached), clock(m.minute)
	switch {
	case m.cached[online] && m.failing != online && now.cached != now.live:
		return lab.Bad, lab.M("finding.headline.stale", "time", time, "shown", now.cached, "truth", now.live)
	case v == overloaded && m.judge(m.advised) == overloaded:
		return lab.Bad, m.say(m.advised, "finding.headline.hopeless")
	case v == overloaded:
		return lab.Bad, m.say(m.cached, "finding.headline.overloaded")
	case m.failing >= 0:
		return lab.Warn, lab.M("finding.headline.failed", "time", time, "tile", m.failing.name())
	case m.cached[online]:
		return lab.Warn, lab.M("finding.headline.frozen", "time", time, "truth", now.live)
	case v == crowded:
		return lab.Warn, m.say(m.cached, "finding.headline.crowded")
	case v == slow:
		return lab.Warn, m.say(m.cached, "finding.headline.slow")
	case m.night.idle:
		return lab.Good, m.say(m.cached, "finding.headline.live")
	case m.night.refreshMs == 0:
		return lab.Ink, m.say(m.cached, "finding.headline.needless")
	}
	return lab.Good, m.say(m.cached, "finding.headline.cached")
}
