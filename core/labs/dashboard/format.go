package dashboard

import "recount/core/lab"

// shownSeconds and the three below give a figure its decimals, for cells and sentences alike.
func shownSeconds(seconds float64) lab.Fixed { return lab.Beside(seconds, 2, 0) }

func (m *model) shownCost(t tile) lab.Fixed { return lab.Beside(m.costMs[t], 1, 0) }

func (m *model) shownPage(cached plan) lab.Fixed {
	return lab.Beside(m.pageMs(cached), 1, 0, m.budgetMs)
}

func (m *model) shownLoad(cached plan, rate float64) lab.Fixed {
	return lab.Beside(m.loadPct(cached, rate), 1, roomyPct, 100)
}

// clock writes a minute as a time of day. The midnight that ends today is 24:00, as its control has it.
func clock(minute int) string {
	return lab.Number(100 + minute/60)[1:] + ":" + lab.Number(100 + minute%60)[1:]
}

func (t tile) name() lab.Msg { return lab.M("row." + tileNames[t]) }

func (v verdict) tone() lab.Tone {
	return [...]lab.Tone{sound: lab.Good, slow: lab.Warn, crowded: lab.Warn, overloaded: lab.Bad}[v]
}
