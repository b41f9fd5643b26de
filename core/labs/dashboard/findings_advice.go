package dashboard

import "recount/core/lab"

// findAdvice says what to do with the tiles, and what comes of it.
func (m *model) findAdvice(r *lab.Result) {
	tone := lab.Ink
	if v := m.assess(m.advised); v != sound {
		tone = v.tone()
	}
	r.Find("remedy", tone, m.remedy())
	r.Find("advice", lab.Ink, m.say(m.advised, lab.Either(m.advised == m.cached, "finding.advice.same", "finding.advice.differs")))
	r.Mark("pool", float64(m.poolFor(m.cached)), lab.M("mark.roomy"))
}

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
	if m.assess(m.advised) >= crowded {
		msg = joined(msg, m.say(m.advised, "advice.pool"))
	}
	if m.pageMs(m.advised) > m.budgetMs {
		msg = joined(msg, m.say(m.advised, "advice.budget"))
	}
	return msg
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
