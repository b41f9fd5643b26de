package limiters

// GCRA, the generic cell rate algorithm, is a token bucket written as one time: when the bucket will be full again.
// Each admission puts that off by period/limit. A request that would put it more than a period ahead is refused.
// One value can be replaced by a single compare-and-swap, so it needs no lock.
type gcra struct {
	rule
	full moment
}

func (g *gcra) start(r rule) { *g = gcra{rule: r} }

func (g *gcra) admit(now int) (bool, int) {
	full := g.oneIntervalAfter(g.full.notBefore(now))
	if early := full.roundedUp() - now - g.period; early > 0 {
		return false, early
	}
	g.full = full
	return true, 0
}
