package limiter

// GCRA (the generic cell rate algorithm) is a token bucket written as one time: when the bucket will be full again.
// Each admission puts that off by period/limit. A request that would put it more than a period ahead is refused.
// Since that is one value, a shared version could replace it by compare-and-swap, and do without a lock.
type GCRA struct {
	rule Rule
	full moment
}

// NewGCRA returns a limiter for a user who has sent nothing yet.
func NewGCRA(rule Rule) *GCRA {
	rule.mustBeValid()
	return &GCRA{rule: rule}
}

// Allow admits a request, or says how long until a retry would pass.
func (g *GCRA) Allow(now int) (ok bool, wait int) {
	full := g.rule.oneIntervalAfter(g.full.notBefore(now))
	if early := full.roundedUp() - now - g.rule.Period; early > 0 {
		return false, early
	}
	g.full = full
	return true, 0
}

// Reset forgets every request.
func (g *GCRA) Reset() { g.full = moment{} }
