package caches

import "recount/core/algo/cache"

// denseTinyLFU is cache.TinyLFU for numbered keys.
type denseTinyLFU struct {
	lists
	windowCapacity, mainCapacity int
	sketch                       *cache.Sketch
}

const (
	window = 1 + iota
	probation
	protected
)

func newDenseTinyLFU(keys, capacity int) *denseTinyLFU {
	windowCapacity := max(1, capacity/100)
	return &denseTinyLFU{newLists(keys, 3), windowCapacity, capacity - windowCapacity, newSketch(keys, capacity)}
}

func (c *denseTinyLFU) request(key int32) bool {
	c.sketch.Add(hashKey(key))
	switch c.listOf(key) {
	case window:
		c.push(window, key)
		return true
	case probation, protected:
		c.push(protected, key)
		if c.sizes[protected] > c.mainCapacity*4/5 {
			c.push(probation, c.oldest(protected))
		}
		return true
	}
	c.push(window, key)
	if c.sizes[window] > c.windowCapacity {
		c.offerToMain(c.oldest(window))
	}
	return false
}

func (c *denseTinyLFU) offerToMain(candidate int32) {
	c.push(probation, candidate)
	if c.sizes[probation]+c.sizes[protected] <= c.mainCapacity {
		return
	}
	loser := c.oldest(probation)
	if c.sketch.Estimate(hashKey(candidate)) <= c.sketch.Estimate(hashKey(loser)) {
		loser = candidate
	}
	c.remove(loser)
}
