package caches

import (
	"math/bits"

	"recount/core/random"
)

// W-TinyLFU: every new key gets into a small LRU window, a hundredth of the cache. The key that the window pushes
// out must then earn its place: it enters the main part only if it has been asked for more often than the key
// that it would replace. There it is on probation until a hit moves it to the protected four fifths.
type tinyLFU struct {
	lists
	windowCapacity, mainCapacity int
	sketch
}

const (
	window = 1 + iota
	probation
	protected
)

func newTinyLFU(keys, capacity int) *tinyLFU {
	windowCapacity := max(1, capacity/100)
	counters := 1 << bits.Len(uint(16*min(capacity, keys)-1))
	return &tinyLFU{newLists(keys, 3), windowCapacity, capacity - windowCapacity, sketch{counters: make([]uint8, counters), period: 10 * capacity}}
}

func (c *tinyLFU) request(key int32) bool {
	c.count(key)
	switch c.listOf(key) {
	case window:
		c.push(window, key)
		return true
	case probation, protected:
		if c.push(protected, key); c.sizes[protected] > c.mainCapacity*4/5 {
			c.push(probation, c.oldest(protected))
		}
		return true
	}
	if c.push(window, key); c.sizes[window] > c.windowCapacity {
		candidate := c.oldest(window)
		if c.push(probation, candidate); c.sizes[probation]+c.sizes[protected] > c.mainCapacity {
			loser := c.oldest(probation)
			if c.estimate(candidate) <= c.estimate(loser) {
				loser = candidate
			}
			c.remove(loser)
		}
	}
	return false
}

func (c *tinyLFU) contents() []held {
	all := c.newestFirst(c.newestFirst(c.newestFirst(nil, window, "window"), protected, "protected"), probation, "probation")
	for i := range all {
		all[i].n = int(c.estimate(all[i].key))
	}
	return all
}

// sketch counts requests for keys in the cache or out of it, in little room: each key shares four counters with
// others, and the least of them is its estimate. All are halved now and then, so that old fame fades.
type sketch struct {
	counters     []uint8
	seen, period int
}

func (s *sketch) counter(hash, row uint64) *uint8 {
	return &s.counters[(hash+row*(hash>>32|1))&uint64(len(s.counters)-1)]
}

func (s *sketch) count(key int32) {
	hash := random.Mix(uint64(key))
	for row := range uint64(4) {
		if counter := s.counter(hash, row); *counter < 15 {
			*counter++
		}
	}
	if s.seen++; s.seen == s.period {
		s.seen /= 2
		for i := range s.counters {
			s.counters[i] /= 2
		}
	}
}

func (s *sketch) estimate(key int32) uint8 {
	hash := random.Mix(uint64(key))
	return min(*s.counter(hash, 0), *s.counter(hash, 1), *s.counter(hash, 2), *s.counter(hash, 3))
}
