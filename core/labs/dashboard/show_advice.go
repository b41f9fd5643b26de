package dashboard

import "recount/core/lab"

// addAdvice says what to do with each tile, and what comes of it.
func (m *model) addAdvice(r *lab.Result) {
	t := r.NewTable("advice", lab.Col("advice"), lab.Col("why"), lab.Col("saves_ms").Decimals(-1), lab.Col("saves_s_per_day").Decimals(2))
	for i := range tiles {
		savesMs := 0.0
		if m.advised[i] {
			savesMs = m.costMs[i]
		}
		row := t.Add(tileNames[i], lab.Word(lab.Either(m.advised[i], "cache", "live")), m.reason(i), savesMs, shownSeconds(m.savedSeconds(savesMs)))
		if m.advised[i] != m.cached[i] {
			row.Tone = lab.Accent
		}
	}
	tone := lab.Ink
	if m.judge(m.advised) != sound {
		tone = m.judge(m.advised).tone()
	}
	r.Front("remedy", tone, m.remedy())
	r.Find("advice", lab.Ink, m.say(m.advised, lab.Either(m.advised == m.cached, "finding.advice.same", "finding.advice.differs")))
	r.Mark("pool", float64(m.poolFor(m.cached)), lab.M("mark.roomy"))
}

// savedSeconds is the database time that a day gains by caching so much: it runs once, and not for every view.
func (m *model) savedSeconds(ms float64) float64 { return ms * float64(m.viewsPerDay-1) / 1000 }

// remedy gives the advice, what it gains, and what it cannot cure.
func (m *model) remedy() lab.Msg {
	var names lab.List
	for t := range tiles {
		if m.advised[t] {
			names = append(names, lab.M("advice.tile", "tile", t.name()))
		}
	}
	what := lab.M(lab.Either(names == nil, "advice.none", "advice.cache"), "tiles", names)
	msg := joined(what, m.gain())
	if m.judge(m.advised) >= crowded {
		msg = joined(msg, m.say(m.advised, "advice.pool"))
	}
	if m.pageMs(m.advised) > m.budgetMs {
		msg = joined(msg, m.say(m.advised, "advice.budget"))
	}
	return msg
}

// joined puts one sentence after another.
func joined(first, second lab.Msg) lab.Msg {
	return lab.M("finding.joined", "first", first, "second", second)
}

// gain compares the advice with the reader's choice or, where they are the same, with no cache.
func (m *model) gain() lab.Msg {
	saving := func(key string, over plan) lab.Msg {
		ms := settled(m.pageMs(over) - m.pageMs(m.advised))
		return lab.M(key, "ms", lab.Beside(ms, 1, 0), "seconds", shownSeconds(m.savedSeconds(ms)))
	}
	switch {
	case m.advised == m.cached && m.night.idle:
		return lab.M("advice.followed")
	case m.advised == m.cached:
		return saving("advice.followed.saves", plan{})
	case m.pageMs(m.advised) < m.pageMs(m.cached):
		return saving("advice.saves", m.cached)
	case m.cached[online]:
		return m.say(m.advised, "advice.corrects")
	}
	return m.say(m.advised, "advice.simpler")
}

// say fills a sentence with whichever of a plan's figures it names.
func (m *model) say(cached plan, key string) lab.Msg {
	pool, rate := m.night.pool, m.peakRate()
	traffic := lab.M("traffic.midnight", "rate", rate)
	if rate > m.midnightRate {
		traffic = lab.M("traffic.day", "rate", lab.Beside(rate, 1, 0))
	}
	return lab.M(key, "time", clock(m.minute), "page", m.shownPage(cached), "all", m.shownPage(plan{}), "budget", m.budgetMs,
		"traffic", traffic, "busy", lab.Beside(m.busy(cached, rate), 1, float64(pool)), "pool", pool,
		"load", m.shownLoad(cached, rate), "roomy", roomyPct, "needed", m.poolFor(cached))
}

// shownSeconds and the three below give a figure its decimals, for cells and sentences alike.
func shownSeconds(seconds float64) lab.Fixed { return lab.Beside(seconds, 2, 0) }

func (m *model) shownCost(t tile) lab.Fixed { return lab.Beside(m.costMs[t], 1, 0) }

func (m *model) shownPage(cached plan) lab.Fixed {
	return lab.Beside(m.pageMs(cached), 1, 0, m.budgetMs)
}

func (m *model) shownLoad(cached plan, rate float64) lab.Fixed {
	return lab.Beside(m.loadPct(cached, rate), 1, roomyPct, 100)
}

// offerAdvice adds the buttons that follow the advice. The first stays once pressed, and so keeps the focus.
func (m *model) offerAdvice(c *lab.Canvas) {
	c.Button(lab.Button{Label: lab.M(lab.Either(m.advised == m.cached, "advice.applied", "advice.apply")), Set: m.advised.params()})
	if needed := m.poolFor(m.advised); needed > m.night.pool && needed <= maxPool {
		set := m.advised.params().With(lab.Params{"pool": lab.Number(needed)})
		c.Button(lab.Button{Label: lab.M("advice.apply_pool", "needed", needed), Set: set})
	}
}

// drawPool sets the work that each plan asks for against the pool's size.
func (m *model) drawPool(c *lab.Canvas) {
	const top, pitch, height, mostPct = 24, 48, 18, 150
	x := func(pct float64) float64 { return min(pct, mostPct) / mostPct * (c.Width - 22) }
	plans := []namedPlan{{"all_live", plan{}}, {"chosen", m.cached}, {"advised", m.advised}}
	c.Text(x(roomyPct), 8, lab.M("pool.roomy", "pct", roomyPct), lab.Muted).With(lab.Middle)
	c.Text(x(100)-4, 8, lab.M("pool.full"), lab.Ink).With(lab.Thick)
	for i, p := range plans {
		y, load := top+float64(i)*pitch, m.shownLoad(p.cached, m.peakRate())
		tone, bar := m.judge(p.cached).tone(), y+20
		key := [...]string{sound: "pool.sound", slow: "pool.slow", crowded: "pool.crowded", overloaded: "pool.overloaded"}[m.judge(p.cached)]
		if p.cached[online] && tone != lab.Bad {
			key, tone = "pool.frozen", lab.Warn
		}
		c.Text(0, y+8, lab.M(key, "plan", lab.RowLabel(p.id), "load", load), lab.Ink)
		c.Rect(0, bar, x(100), height, lab.Faint)
		c.Rect(0, bar, max(x(load.Value), 2), height, tone)
		c.Line(x(roomyPct), bar-3, x(roomyPct), bar+height+3, lab.Ink).With(lab.Dashed)
		c.Line(x(100), bar-3, x(100), bar+height+3, lab.Ink).With(lab.Thick)
		if load.Value > mostPct {
			c.Line(x(mostPct), bar+height/2, c.Width-2, bar+height/2, tone).With(lab.Thick | lab.Arrow)
		}
	}
	c.Say(m.say(m.cached, "pool.say"))
	m.offerAdvice(c)
}
