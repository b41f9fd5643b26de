package refresh

import "sync"

// StampAfter writes the date together with the result. Nobody sees an old value, and a failure is tried again.
// But until the first result lands, every caller finds the old date and computes: that is the stampede.
type StampAfter[V any] struct {
	compute func() (V, error)

	mu    sync.Mutex
	value V
	day   int
}

// NewStampAfter starts with the value of some day.
func NewStampAfter[V any](value V, day int, compute func() (V, error)) *StampAfter[V] {
	return &StampAfter[V]{compute: compute, value: value, day: day}
}

// Get returns today's value.
func (c *StampAfter[V]) Get(today int) (V, error) {
	c.mu.Lock()
	value, day := c.value, c.day
	c.mu.Unlock()
	if day >= today {
		return value, nil
	}

	value, err := c.compute()
	if err != nil {
		return value, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if today > c.day {
		c.value, c.day = value, today
	}
	return value, nil
}
