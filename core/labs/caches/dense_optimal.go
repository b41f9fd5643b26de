package caches

// denseOptimal is cache.Optimal for numbered keys. Its heap is written out, since container/heap makes a call
// through an interface for every comparison and swap.
type denseOptimal struct {
	nextUse       []int32
	now, capacity int
	heap          []booking
	// place is where a key is in the heap, from 1; 0 means that it is not held.
	place []int32
}

type booking struct{ key, due int32 }

func newDenseOptimal(w *workload, capacity int) *denseOptimal {
	return &denseOptimal{nextUse: w.nextUse, capacity: capacity, heap: make([]booking, 1), place: make([]int32, w.distinct)}
}

func (c *denseOptimal) request(key int32) bool {
	b := booking{key, c.nextUse[c.now]}
	at := int(c.place[key])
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
func (c *denseOptimal) settle(b booking, at int) {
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
		c.put(c.heap[next], at)
		at = next
	}
	c.put(b, at)
}

func (c *denseOptimal) put(b booking, at int) {
	c.heap[at] = b
	c.place[b.key] = int32(at)
}
