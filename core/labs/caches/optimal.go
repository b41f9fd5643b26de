package caches

import "sort"

// Bélády's optimum: the key that leaves is the one whose next request is furthest away. It needs the future, so
// no real cache can follow it, but no cache that loads what it misses can do better. The keys are in a heap with
// the furthest on top.
type optimal struct {
	nextUse       []int32
	now, capacity int
	heap          []booking
	// place is where a key is in the heap, from 1; 0 means that it is not held.
	place []int32
}

type booking struct{ key, due int32 }

func newOptimal(w *workload, capacity int) *optimal {
	return &optimal{nextUse: w.nextUse, capacity: capacity, heap: make([]booking, 1), place: make([]int32, w.distinct)}
}

func (c *optimal) request(key int32) bool {
	b, at := booking{key, c.nextUse[c.now]}, int(c.place[key])
	c.now++
	switch {
	case at != 0:
		c.settle(b, at)
	case len(c.heap) <= c.capacity:
		c.heap = append(c.heap, b)
		c.settle(b, len(c.heap)-1)
	default:
		c.place[c.heap[1].key] = 0
		c.settle(b, 1)
	}
	return at != 0
}

// settle overwrites a place in the heap, and moves the booking up or down to where it belongs.
func (c *optimal) settle(b booking, at int) {
	for {
		next := 2 * at
		if next+1 < len(c.heap) && c.heap[next+1].due > c.heap[next].due {
			next++
		}
		if at > 1 && c.heap[at/2].due < b.due {
			next = at / 2
		} else if next >= len(c.heap) || c.heap[next].due <= b.due {
			break
		}
		c.heap[at], c.place[c.heap[next].key] = c.heap[next], int32(at)
		at = next
	}
	c.heap[at], c.place[b.key] = b, int32(at)
}

func (c *optimal) contents() (all []held) {
	for _, b := range c.heap[1:] {
		note := "due"
		if int(b.due) == len(c.nextUse) {
			note = "never"
		}
		all = append(all, held{b.key, note, int(b.due) + 1})
	}
	sort.Slice(all, func(i, j int) bool { return all[i].n < all[j].n })
	return all
}
