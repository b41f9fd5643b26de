package refresh

import "sync"

// EarlyRefresh is XFetch. Each caller pretends that it is later than it is, by a random multiple of the time that
// the last refresh took, and computes if that carries it past the expiry. Where callers are many, one of them usually
// finishes before the value expires. They do not know of each other, so often a few compute.
//
// Set the exported fields before the first Get, which computes.
type EarlyRefresh[V any] struct {
	// Compute returns a value and the time at which it expires.
	Compute func() (value V, expiresMs int64, err error)
	// NowMs is the clock, such as Unix time in milliseconds.
	NowMs func() int64
	// Exponential draws a number with a mean of 1, as rand.ExpFloat64 does.
	Exponential func() float64
	// Beta is how eager the callers are. 1 is usual, and at 0 nobody is early.
	Beta float64

	mu                sync.Mutex
	filled            bool
	value             V
	expiresMs, tookMs int64
}

// Get returns a value that has not expired. An early refresh that fails costs nothing while the old value is good.
func (c *EarlyRefresh[V]) Get() (V, error) {
	if value, ok := c.unexpired(c.Beta * c.Exponential()); ok {
		return value, nil
	}

	startMs := c.NowMs()
	value, expiresMs, err := c.Compute()
	if err != nil {
		if old, ok := c.unexpired(0); ok {
			return old, nil
		}
		return value, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.filled || expiresMs >= c.expiresMs {
		c.filled = true
		c.value, c.expiresMs = value, expiresMs
		c.tookMs = c.NowMs() - startMs
	}
	return value, nil
}

// unexpired returns the value, and whether it will still be good after the time of so many refreshes.
func (c *EarlyRefresh[V]) unexpired(refreshes float64) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	leftMs := c.expiresMs - c.NowMs()
	return c.value, c.filled && refreshes*float64(c.tookMs) < float64(leftMs)
}
