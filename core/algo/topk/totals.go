package topk

import "cmp"

// A Count is an amount of one key: an order line, or the sum of a product's lines.
type Count[K cmp.Ordered] struct {
	Key    K
	Amount int64
}

// Totals has the sum of each key's amounts.
type Totals[K cmp.Ordered] map[K]int64

// Top returns the k largest totals. Of equal ones the smaller key goes first, so the map's order plays no part.
func (t Totals[K]) Top(k int) []Count[K] {
	h := NewHeap(k, func(a, b Count[K]) bool {
		return a.Amount > b.Amount || a.Amount == b.Amount && a.Key < b.Key
	})
	for key, total := range t {
		h.Offer(Count[K]{key, total})
	}
	return h.Drain()
}
