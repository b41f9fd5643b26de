package refresh

import "sync"

// StampBefore writes the date first, and then computes. Callers who read that date take the old value for today's,
// so there is no stampede. But the date is a promise: if the computation fails, the old value stands all day.
//
// Here one lock covers reading the date and writing it. With a date in a file, whoever came between the two
// would compute as well.
type StampBefore[V any] struct {
	compute func() (V, error)

	mu    sync.Mutex
	value V
	day   int
}

// NewStampBefore starts with the value of some day.
func NewStampBefore[V any](value V, day int, compute func() (V, error)) *StampBefore[V] {
	return &StampBefore[V]{compute: compute, value: value, day: day}
}

// Get returns the value that bears today's date.
func (c *StampBefore[V]) Get(today int) (V, error) {
	c.mu.Lock()
	value, day := c.value, c.day
	c.day = max(day, today)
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
	if c.day == today {
		c.value = value
	}
	return value, nil
}
