package topk

import (
	"container/heap"

	"recount/core/algo/topk"
	"recount/core/lab"
)

// A sketch is a Count-Min sketch that has read every line once.
type sketch struct {
	counts       *topk.CountMin
	width, depth int
	// answer is its top k, each product with the estimate at its own last line.
	answer []entry
}

func (m *model) sketch() sketch {
	s := sketch{width: m.Int("sketch_width"), depth: m.Int("sketch_depth")}
	s.counts = topk.NewCountMin(s.width, s.depth, m.dice(streamSketch).Uint64())
	kept := &leaders{k: m.k, before: m.before, places: make([]int32, len(m.names))}
	for _, line := range m.lines {
		estimate := s.counts.Add(uint32(line.product), line.total)
		kept.offer(entry{capped(estimate), line.product})
	}
	s.answer = m.best(kept.entries, m.k)
	return s
}

func (s sketch) counter(row int, product int32) int64 {
	return capped(s.counts.Counter(row, uint32(product)))
}

// capped lowers an estimate to the most that a true total can be.
func capped(estimate int64) int64 { return min(estimate, lab.MaxExact) }

// leaders is a heap of the k highest estimates, with the lowest at the root. Unlike a topk.Heap, it knows where each
// product is, since a product comes again with a higher estimate.
type leaders struct {
	k       int
	before  ranking
	entries []entry
	// places holds each product's index plus one.
	places []int32
}

func (l *leaders) offer(e entry) {
	switch at := int(l.places[e.product]) - 1; {
	case at >= 0:
		l.put(at, e)
		heap.Fix(l, at)
	case len(l.entries) < l.k:
		heap.Push(l, e)
	case l.k > 0 && l.before(e, l.entries[0]):
		l.places[l.entries[0].product] = 0
		l.put(0, e)
		heap.Fix(l, 0)
	}
}

func (l *leaders) put(at int, e entry) {
	l.entries[at] = e
	l.places[e.product] = int32(at + 1)
}

// The rest is heap.Interface.

func (l *leaders) Len() int           { return len(l.entries) }
func (l *leaders) Less(i, j int) bool { return l.before(l.entries[j], l.entries[i]) }

func (l *leaders) Swap(i, j int) {
	a, b := l.entries[i], l.entries[j]
	l.put(i, b)
	l.put(j, a)
}

func (l *leaders) Push(e any) {
	l.entries = append(l.entries, entry{})
	l.put(len(l.entries)-1, e.(entry))
}

func (l *leaders) Pop() any {
	last := l.entries[len(l.entries)-1]
	l.entries = l.entries[:len(l.entries)-1]
	l.places[last.product] = 0
	return last
}
