package limiters

// A sliding log remembers when each request was admitted, until that is a whole period ago.
// It is the rule taken at its word, and the price is one timestamp for every admission.
type slidingLog struct {
	rule
	admitted timeQueue
}

func (l *slidingLog) start(r rule) {
	l.rule = r
	l.admitted.clear()
}

func (l *slidingLog) admit(now int) (bool, int) {
	l.admitted.dropUpTo(now - l.period)
	if l.admitted.length() == l.limit {
		return false, l.admitted.earliest() + l.period - now
	}
	l.admitted.add(now)
	return true, 0
}
