package refresh

import "sync"

// ServeStale answers at once with the value that it has, while one refresh runs in the background.
// Nobody waits, and a failure is tried again by the next caller. The price is an old value until a refresh succeeds.
type ServeStale[V any] struct {
	compute func() (V, error)
	report  func(error)

	mu         sync.Mutex
	value      V
	day        int
	refreshing bool
}

// NewServeStale starts with the value of some day. No caller waits to hear of a failure, so it goes to report.
func NewServeStale[V any](value V, day int, compute func() (V, error), report func(error)) *ServeStale[V] {
	return &ServeStale[V]{compute: compute, report: report, value: value, day: day}
}

// Get returns the latest value, and whether it is today's.
func (c *ServeStale[V]) Get(today int) (value V, fresh bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	fresh = c.day >= today
	if !fresh && !c.refreshing {
		c.refreshing = true
		go c.refresh(today)
	}
	return c.value, fresh
}

func (c *ServeStale[V]) refresh(today int) {
	value, err := c.compute()
	if err != nil {
		c.report(err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.refreshing = false
	if err == nil {
		c.value, c.day = value, today
	}
}
