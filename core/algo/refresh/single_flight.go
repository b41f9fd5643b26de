package refresh

import (
	"errors"
	"sync"
)

// SingleFlight lets one caller compute. The others wait, and share its result or its failure.
// Nobody sees an old value and no work is done twice, but everyone who waits holds on to a process.
type SingleFlight[V any] struct {
	compute func() (V, error)

	mu sync.Mutex
	// latest is under way, or has succeeded and is the cache. It is nil after a failure.
	latest *flight[V]
}

// A flight is one computation. Its value and err may be read once done is closed.
type flight[V any] struct {
	day   int
	done  chan struct{}
	value V
	err   error
}

// NewSingleFlight starts with the value of some day.
func NewSingleFlight[V any](value V, day int, compute func() (V, error)) *SingleFlight[V] {
	first := &flight[V]{day: day, done: make(chan struct{}), value: value}
	close(first.done)
	return &SingleFlight[V]{compute: compute, latest: first}
}

// Get returns today's value.
func (c *SingleFlight[V]) Get(today int) (V, error) {
	c.mu.Lock()
	leads := c.latest == nil || c.latest.day < today
	if leads {
		c.latest = &flight[V]{day: today, done: make(chan struct{})}
	}
	f := c.latest
	c.mu.Unlock()

	if leads {
		c.fly(f)
	}
	<-f.done
	return f.value, f.err
}

// fly computes, and lets the waiting callers go even if compute panics.
func (c *SingleFlight[V]) fly(f *flight[V]) {
	defer c.land(f)
	f.err = errors.New("refresh: the computation panicked") // stands only if compute never returns
	f.value, f.err = c.compute()
}

func (c *SingleFlight[V]) land(f *flight[V]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if f.err != nil && c.latest == f {
		c.latest = nil // the next caller tries again
	}
	close(f.done)
}
