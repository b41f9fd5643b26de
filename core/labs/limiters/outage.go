package limiters

import "recount/core/lab"

// unreachable is a limiter whose store does not answer for a while. The gateway must then decide blind:
// it fails open and admits everything, or fails closed and admits nothing. The store learns of neither.
type unreachable struct {
	limiter
	from, until int
	open        bool
}

func (u *unreachable) admit(now int) (bool, int) {
	if now >= u.from && now < u.until {
		return u.open, 0
	}
	return u.limiter.admit(now)
}

func (m *model) addOutage(r *lab.Result) {
	span := m.traffic.last - m.traffic.first + 1
	length, _ := mulDiv(span, m.values.Int("outage"), 100)
	from := m.traffic.first + (span-length)/2
	sound := m.outcomes[byBucket]
	open := m.traffic.play(&unreachable{&tokenBucket{}, from, from + length, true}, m.rule, false)
	closed := m.traffic.play(&unreachable{&tokenBucket{}, from, from + length, false}, m.rule, false)

	t := newFaultTable(r, "outage")
	addFault(t, "store_up", sound, sound)
	extra, _ := addFault(t, "fail_open", open, sound)
	_, lost := addFault(t, "fail_closed", closed, sound)
	r.Find("outage", lab.BadIf(extra+lost > 0), lab.M("finding.outage", "seconds", lab.F(seconds(length), m.digits()-1), "extra", extra, "lost", lost))
}

// newFaultTable starts a table of runs that are compared with sound ones, request by request.
func newFaultTable(r *lab.Result, id string) *lab.Table {
	return r.NewTable(id, lab.Col("allowed"), lab.Col("wrongly_allowed").Alarming(), lab.Col("wrongly_refused").Alarming(), lab.Col("worst_window"))
}

func addFault(t *lab.Table, id string, o, sound *outcome) (wronglyAllowed, wronglyRefused int) {
	wronglyAllowed, wronglyRefused = o.against(sound)
	t.Add(id, o.allowed, wronglyAllowed, wronglyRefused, o.worst)
	return wronglyAllowed, wronglyRefused
}
