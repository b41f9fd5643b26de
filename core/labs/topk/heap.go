package topk

// A heap holds the best k so far, with the worst of them at the root. A newcomer is compared with the root alone:
// if it loses, it cannot be among the best k. If it wins, it takes the root's place and sinks to its own level.
type heap struct {
	*judge
	k int
	// items[i] ranks after its children, items[2i+1] and items[2i+2]. Nothing else is in order.
	items []entry
	// places, if not nil, holds each product's index plus one, for a stream whose totals grow.
	places []int32
}

// byHeap offers every product to a heap of k.
func byHeap(j *judge, totals []entry, k int) *heap {
	h := &heap{judge: j, k: k, items: make([]entry, 0, min(k, len(totals)))}
	for _, e := range totals {
		h.offer(e)
	}
	return h
}

func (h *heap) offer(e entry) {
	switch {
	case len(h.items) < h.k:
		h.items = append(h.items, e)
		h.rise(len(h.items)-1, e)
	case h.k > 0 && h.before(e, h.items[0]):
		if h.places != nil {
			h.places[h.items[0].product] = 0
		}
		h.sink(0, e)
	}
}

// drain empties the heap. The worst comes out first, so the answer is filled from its end.
func (h *heap) drain() []entry {
	answer := make([]entry, len(h.items))
	for last := len(h.items) - 1; last >= 0; last-- {
		answer[last] = h.items[0]
		moved := h.items[last]
		if h.items = h.items[:last]; last > 0 {
			h.sink(0, moved)
		}
	}
	return answer
}

func (h *heap) rise(at int, e entry) {
	for at > 0 && h.before(h.items[(at-1)/2], e) {
		h.put(at, h.items[(at-1)/2])
		at = (at - 1) / 2
	}
	h.put(at, e)
}

func (h *heap) sink(at int, e entry) {
	for child := 2*at + 1; child < len(h.items); child = 2*at + 1 {
		if child+1 < len(h.items) && h.before(h.items[child], h.items[child+1]) {
			child++
		}
		if !h.before(e, h.items[child]) {
			break
		}
		h.put(at, h.items[child])
		at = child
	}
	h.put(at, e)
}

func (h *heap) put(at int, e entry) {
	if h.items[at] = e; h.places != nil {
		h.places[e.product] = int32(at + 1)
	}
}
