package dashboard

import "recount/core/random"

// cache is the file that holds the slow figures and the date that they are for.
type cache struct {
	*night
	failFirst bool
	dice      *random.Rand

	// freshMs is when today's figures land, and stampedMs when today's date is written ahead of them.
	freshMs, stampedMs float64
	// busyMs is when the latest refresh ends, and failed whether it ends badly.
	busyMs     float64
	failed     bool
	recomputes int
	// overlapped means that a refresh began while another ran. A second try after a failure does not count.
	overlapped bool
}

// expired reports whether the figures are yesterday's at that time.
func (c *cache) expired(ms float64) bool { return ms >= 0 && ms < c.freshMs }

// refresh sets the slow queries going on behalf of a view.
func (c *cache) refresh(v *view, fromMs float64) {
	v.computes = true
	c.overlapped = c.overlapped || c.recomputes > 0 && fromMs < c.busyMs
	c.busyMs = fromMs + c.refreshMs
	c.failed = c.failFirst && c.recomputes == 0
	c.recomputes++
	if !c.failed {
		c.freshMs = min(c.freshMs, c.busyMs)
	}
}

// await holds a view, and its process, until the latest refresh ends.
func (c *cache) await(v *view) {
	v.readyMs = c.busyMs
	v.hidden = c.failed
}

// stuck reports whether today's date stands over yesterday's figures, so that nobody will try again.
func (c *cache) stuck() bool { return c.stampedMs != never && c.freshMs == never }
