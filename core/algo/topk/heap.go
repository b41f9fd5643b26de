package topk

import "recount/core/algo/heap"

// A Heap holds the best k so far, with the worst of them at the root. A newcomer is compared with the root alone:
// if it loses, it cannot be among the best k. If it wins, it takes the root's place and sinks to its own level.
type Heap[T any] struct {
	k      int
	before func(a, b T) bool
	kept   *heap.Heap[T]
}

// ByHeap offers every item to a heap of k.
func ByHeap[T any](items []T, k int, before func(a, b T) bool) []T {
	h := NewHeap(k, before)
	h.Offer(items...)
	return h.Drain()
}

// NewHeap returns an empty heap with room for k items.
func NewHeap[T any](k int, before func(a, b T) bool) *Heap[T] {
	worse := func(a, b T) bool { return before(b, a) }
	return &Heap[T]{k: k, before: before, kept: heap.New(worse)}
}

// Offer keeps each item that is among the best k so far.
func (h *Heap[T]) Offer(items ...T) {
	for _, item := range items {
		switch {
		case h.kept.Len() < h.k:
			h.kept.Push(item)
		case h.k > 0 && h.before(item, h.kept.Peek()):
			h.kept.Replace(item)
		}
	}
}

// Items returns the heap's own array, to be read only. The worst comes first, and nothing else is in order.
func (h *Heap[T]) Items() []T { return h.kept.Items() }

// Drain empties the heap. The worst comes out first, so the answer is filled from its end.
func (h *Heap[T]) Drain() []T {
	best := make([]T, h.kept.Len())
	for place := len(best) - 1; place >= 0; place-- {
		best[place] = h.kept.Pop()
	}
	return best
}
