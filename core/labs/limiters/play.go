package limiters

import "recount/core/algo/limiter"

// outcome is what a limiter did to some traffic.
type outcome struct {
	// admitted and waits go with the traffic's times. waits is kept only on request.
	admitted []bool
	waits    []int

	allowed, rejected, longestDelay int
	// worst is the most requests of one user that got through in any half-open period.
	// That user is worstUser, and the period begins at worstFrom.
	worst, worstUser, worstFrom int
}

// play puts each user in turn through the limiter, and looks for the worst stretch of one period.
func (t *traffic) play(l limiter.Limiter, period int, keepWaits bool) *outcome {
	o := &outcome{admitted: make([]bool, len(t.times))}
	if keepWaits {
		o.waits = make([]int, len(t.times))
	}
	// through holds when each of one user's admitted requests was let through.
	var through []int
	for user := range t.users() {
		l.Reset()
		times := t.of(user)
		first := t.bounds[user]
		count := 0
		if len(through) < len(times) {
			through = make([]int, len(times))
		}
		for i, now := range times {
			ok, wait := l.Allow(now)
			if keepWaits {
				o.waits[first+i] = wait
			}
			if ok {
				o.admitted[first+i] = true
				o.longestDelay = max(o.longestDelay, wait)
				through[count] = now + wait
				count++
			}
		}
		o.allowed += count
		o.findWorse(user, through[:count], period)
	}
	o.rejected = len(t.times) - o.allowed
	return o
}

// findWorse looks among one user's admissions for a period that holds more than the worst so far.
func (o *outcome) findWorse(user int, through []int, period int) {
	for last := o.worst; last < len(through); last++ {
		if from := through[last-o.worst]; through[last] < from+period {
			o.worst++
			o.worstUser, o.worstFrom = user, from
		}
	}
}

// against counts the answers that differ from those of a sound run.
func (o *outcome) against(sound *outcome) (wronglyAllowed, wronglyRefused int) {
	for i, ok := range o.admitted {
		switch {
		case ok == sound.admitted[i]:
		case ok:
			wronglyAllowed++
		default:
			wronglyRefused++
		}
	}
	return wronglyAllowed, wronglyRefused
}
