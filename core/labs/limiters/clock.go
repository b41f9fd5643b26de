package limiters

import "recount/core/lab"

// wallClock is a limiter that reads the time of day, which at one moment is set back.
type wallClock struct {
	limiter
	// epoch is a whole number of periods. It keeps the clock above zero, and the windows where they were.
	epoch, at, step int
}

func (w *wallClock) admit(now int) (bool, int) {
	if now >= w.at {
		now -= w.step
	}
	return w.limiter.admit(w.epoch + now)
}

func (m *model) addClock(r *lab.Result) {
	step, at := nanos(m.values.Float("clock_step")), m.traffic.first+(m.traffic.last-m.traffic.first)/2
	t, wrong := newFaultTable(r, "clock"), 0
	facts := []any{"step", seconds(step)}
	for _, a := range []int{byWindow, byBucket, byGCRA} {
		o := m.traffic.play(&wallClock{algorithms()[a], (step/m.period + 1) * m.period, at, step}, m.rule, false)
		extra, lost := addFault(t, algorithmIDs[a], o, m.outcomes[a])
		facts, wrong = append(facts, algorithmIDs[a]+"_changes", extra+lost), wrong+extra+lost
	}
	r.Find("clock", lab.BadIf(wrong > 0), lab.M("finding.clock", facts...))
}
