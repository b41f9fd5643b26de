package limiter

// A SlidingLog remembers when each request was admitted, until that is a whole period ago.
// It is the rule taken at its word, and the price is one timestamp for every admission.
type SlidingLog struct {
	rule     Rule
	admitted timeQueue
}

// NewSlidingLog returns a limiter for a user who has sent nothing yet.
func NewSlidingLog(rule Rule) *SlidingLog {
	rule.mustBeValid()
	return &SlidingLog{rule: rule}
}

// Allow admits a request, or says how long until a retry would pass.
func (l *SlidingLog) Allow(now int) (ok bool, wait int) {
	l.admitted.dropUpTo(now - l.rule.Period)
	if l.admitted.length() == l.rule.Limit {
		return false, l.admitted.earliest() + l.rule.Period - now
	}
	l.admitted.add(now)
	return true, 0
}

// Reset forgets every request.
func (l *SlidingLog) Reset() { l.admitted.clear() }
