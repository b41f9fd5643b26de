package limiters

import "recount/core/algo/limiter"

// unreachable is a limiter whose store does not answer for a while. The gateway must then decide blind:
// it fails open and admits everything, or fails closed and admits nothing. The store learns of neither.
type unreachable struct {
	limiter.Limiter
	from, until int
	open        bool
}

func (u *unreachable) Allow(now int) (bool, int) {
	if now >= u.from && now < u.until {
		return u.open, 0
	}
	return u.Limiter.Allow(now)
}

// wallClock is a limiter that reads the time of day, which at one moment is set back.
type wallClock struct {
	limiter.Limiter
	// epoch is a whole number of periods. It keeps the clock above zero, and the windows where they were.
	epoch, at, step int
}

func (w *wallClock) Allow(now int) (bool, int) {
	if now >= w.at {
		now -= w.step
	}
	return w.Limiter.Allow(w.epoch + now)
}

// outage returns when the store goes down and for how long, in the middle of the traffic.
func (m *model) outage() (from, length int) {
	span := m.traffic.last - m.traffic.first + 1
	length, _ = limiter.MulDiv(span, m.values.Int("outage"), 100)
	return m.traffic.first + (span-length)/2, length
}

func (m *model) playOutage(failOpen bool) *outcome {
	from, length := m.outage()
	return m.traffic.play(&unreachable{limiter.NewTokenBucket(m.Rule), from, from + length, failOpen}, m.Period, false)
}

func (m *model) clockStep() int { return nanos(m.values.Float("clock_step")) }

func (m *model) clockStepAt() int { return m.traffic.first + (m.traffic.last-m.traffic.first)/2 }

// playClockStep sets an algorithm's clock back in the middle of the traffic.
func (m *model) playClockStep(algorithm int) *outcome {
	step := m.clockStep()
	return m.traffic.play(&wallClock{
		Limiter: algorithms(m.Rule)[algorithm],
		epoch:   (step/m.Period + 1) * m.Period,
		at:      m.clockStepAt(),
		step:    step,
	}, m.Period, false)
}
