package limiter

// A SlidingCounter keeps the counts of two fixed windows, and guesses the rest. If a third of the previous
// window still lies within the last period, a third of its count is taken to lie there too. A request passes
// while that estimate is below the limit. The guess is wrong when the previous window's requests were bunched.
type SlidingCounter struct {
	rule                      Rule
	window, previous, current int
}

// NewSlidingCounter returns a limiter for a user who has sent nothing yet.
func NewSlidingCounter(rule Rule) *SlidingCounter {
	rule.mustBeValid()
	return &SlidingCounter{rule: rule}
}

// Allow admits a request, or says how long until a retry would pass.
func (c *SlidingCounter) Allow(now int) (ok bool, wait int) {
	if window := now / c.rule.Period; window != c.window {
		c.previous = 0
		if window == c.window+1 {
			c.previous = c.current
		}
		c.current = 0
		c.window = window
	}
	overlap := c.rule.Period - now%c.rule.Period
	carried, _ := MulDiv(c.previous, overlap, c.rule.Period)
	if carried+c.current < c.rule.Limit {
		c.current++
		return true, 0
	}
	if c.current == c.rule.Limit {
		return false, overlap + 1 // this window's count begins to fade just after it ends
	}
	// The estimate is below the limit once the overlap is less than period × room / previous.
	enough, rest := MulDiv(c.rule.Period, c.rule.Limit-c.current, c.previous)
	return false, overlap - (enough + min(rest, 1) - 1)
}

// Reset forgets every request.
func (c *SlidingCounter) Reset() { *c = SlidingCounter{rule: c.rule} }
