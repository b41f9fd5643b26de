package warehouse

import "recount/core/lab"

// shownRun has enough decimals to show whether a run fits its period. Like the next two, it serves cells and sentences alike.
func (c *cycle) shownRun() lab.Fixed { return lab.Beside(c.runS, 1, 0, c.periodS()) }

// shownLag has enough decimals to show which reports can bear it.
func (m *model) shownLag(c *cycle) lab.Fixed {
	lag := lab.F(c.lagH, 2)
	for i := range m.reports {
		if r := &m.reports[i]; r.inUse() {
			lag = lab.Beside(lag.Value, lag.Digits, r.freshnessH)
		}
	}
	return lag
}

// shownLoad has enough decimals to show whether it is a saving.
func (m *model) shownLoad(c *cycle) lab.Fixed { return lab.Beside(m.share(c.rows), 1, 100) }

func (c *cycle) loadName() lab.Msg { return lab.M("option.load." + loadNames[c.load]) }

func (r *report) name() lab.Msg { return lab.M("row." + r.id) }
