package dashboard

// A policy decides what a view does about the cache, once it has a process. Midnight is time 0.
// These are the policies of package refresh on a simulated clock: where one of those would wait, its twin here
// notes until when.
type policy struct {
	id    string
	serve func(*cache, *view)
}

var policies = [...]policy{
	{"no_cache", noCache},
	{"stamp_after", stampAfter},
	{"stamp_before", stampBefore},
	{"single_flight", singleFlight},
	{"serve_stale", serveStale},
	{"early_refresh", earlyRefresh},
}

// Places in policies.
const (
	byNoCache = iota
	byStampAfter
	byStampBefore
	bySingleFlight
	byServeStale
	byEarlyRefresh
)

// noCache computes the figures for every view.
func noCache(c *cache, v *view) {
	c.refresh(v, v.startMs)
	c.await(v)
}

// stampAfter writes the date with the result. Until then, every view finds the old date and computes.
func stampAfter(c *cache, v *view) {
	if c.expired(v.startMs) {
		noCache(c, v)
	}
}

// stampBefore writes the date first. Those who read it take the old figures for today's.
func stampBefore(c *cache, v *view) {
	if v.startMs < 0 || v.startMs >= c.stampedMs {
		v.stale = c.expired(v.startMs)
		return
	}
	c.stampedMs = min(c.stampedMs, v.startMs+c.gapMs)
	c.refresh(v, v.startMs+c.gapMs)
	c.await(v)
}

// singleFlight lets one view compute. The others wait, and share its result or its failure.
func singleFlight(c *cache, v *view) {
	if !c.expired(v.startMs) {
		return
	}
	if v.startMs >= c.busyMs {
		c.refresh(v, v.startMs)
	}
	c.await(v)
}

// serveStale answers at once with the old figures, while one refresh runs outside the pool.
func serveStale(c *cache, v *view) {
	v.stale = c.expired(v.startMs)
	if v.stale && v.startMs >= c.busyMs {
		c.refresh(v, v.startMs)
	}
}

// earlyRefresh is XFetch. Each view pretends that it is later than it is, by a random multiple of the time that
// a refresh takes, and computes if that carries it past midnight.
func earlyRefresh(c *cache, v *view) {
	if v.startMs < c.freshMs && v.startMs+float64(c.refreshMs*c.beta*c.dice.Exponential()) >= 0 {
		noCache(c, v)
		v.hidden = v.hidden && v.readyMs >= 0 // before midnight, the old figures are still good
	}
}
