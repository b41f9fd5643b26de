package dashboard

import "recount/core/lab"

// offerAdvice adds the buttons that follow the advice. The first stays once pressed, and so keeps the focus.
func (m *model) offerAdvice(c *lab.Canvas) {
	c.Button(lab.Button{Label: lab.M(lab.Either(m.advised == m.cached, "advice.applied", "advice.apply")), Set: m.advised.params()})
	if needed := m.poolFor(m.advised); needed > m.night.pool && needed <= maxPool {
		set := m.advised.params().With(lab.Params{"pool": lab.Number(needed)})
		c.Button(lab.Button{Label: lab.M("advice.apply_pool", "needed", needed), Set: set})
	}
}
