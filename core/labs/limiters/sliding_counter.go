package limiters

// A sliding counter keeps the counts of two fixed windows, and guesses the rest. If a third of the previous
// window still lies within the last period, a third of its count is taken to lie there too. A request passes
// while that estimate is below the limit. The guess is wrong when the previous window's requests were bunched.
type slidingCounter struct {
	rule
	window, previous, current int
}

func (c *slidingCounter) start(r rule) { *c = slidingCounter{rule: r} }

func (c *slidingCounter) admit(now int) (bool, int) {
	switch window := now / c.period; {
	case window == c.window+1:
		c.window, c.previous, c.current = window, c.current, 0
	case window != c.window:
		c.window, c.previous, c.current = window, 0, 0
	}
	overlap := c.period - now%c.period
	if carried, _ := mulDiv(c.previous, overlap, c.period); carried+c.current < c.limit {
		c.current++
		return true, 0
	}
	if c.current == c.limit {
		return false, overlap + 1 // this window's count begins to fade just after it ends
	}
	// The estimate is below the limit once the overlap is less than period × room / previous.
	enough, rest := mulDiv(c.period, c.limit-c.current, c.previous)
	return false, overlap - (enough + min(rest, 1) - 1)
}
