package cache

import "slices"

// FIFO is first in, first out: keys leave in the order that they came, and a hit changes nothing.
type FIFO[K comparable, V any] struct {
	capacity int
	values   map[K]V
	queue    []K // oldest first
}

// NewFIFO returns an empty cache with room for capacity keys.
func NewFIFO[K comparable, V any](capacity int) *FIFO[K, V] {
	if capacity < 1 {
		panic("cache: the capacity must be at least 1")
	}
	return &FIFO[K, V]{capacity: capacity, values: map[K]V{}}
}

// Get returns a key's value, if the key is held.
func (c *FIFO[K, V]) Get(key K) (value V, hit bool) {
	value, hit = c.values[key]
	return value, hit
}

// Put adds a key or updates it. An update keeps its place in the queue.
func (c *FIFO[K, V]) Put(key K, value V) {
	if _, held := c.values[key]; !held {
		c.queue = append(c.queue, key)
	}
	c.values[key] = value
	if len(c.queue) > c.capacity {
		delete(c.values, c.queue[0])
		c.queue = c.queue[1:]
	}
}

// Keys lists the keys, newest first.
func (c *FIFO[K, V]) Keys() []K {
	keys := slices.Clone(c.queue)
	slices.Reverse(keys)
	return keys
}
