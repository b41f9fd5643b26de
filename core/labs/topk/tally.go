package topk

import "slices"

// A tally sums entries by product. It stands in for a hash map, and is reused without being wiped whole.
type tally struct {
	// slots holds each product's place in sums, from 1.
	slots []int32
	sums  []entry
}

func newTally(products int) tally {
	return tally{slots: make([]int32, products), sums: make([]entry, 0, products)}
}

func (t *tally) add(e entry) {
	if slot := t.slots[e.product]; slot != 0 {
		t.sums[slot-1].total += e.total
		return
	}
	t.sums = append(t.sums, e)
	t.slots[e.product] = int32(len(t.sums))
}

func (t *tally) clear() {
	for _, e := range t.sums {
		t.slots[e.product] = 0
	}
	t.sums = t.sums[:0]
}

// sum returns one entry for each product in the lists.
func (t *tally) sum(lists ...[]entry) []entry {
	for _, list := range lists {
		for _, e := range list {
			t.add(e)
		}
	}
	sums := slices.Clone(t.sums)
	t.clear()
	return sums
}

// deal splits entries into hands, keeping their order.
func deal(entries []entry, hands int, handOf func(i int) int) [][]entry {
	next := make([]int, hands)
	for i := range entries {
		next[handOf(i)]++
	}
	room := make([]entry, len(entries))
	dealt := make([][]entry, hands)
	start := 0
	for hand, size := range next {
		dealt[hand] = room[start : start+size : start+size]
		next[hand] = start
		start += size
	}
	for i, e := range entries {
		hand := handOf(i)
		room[next[hand]] = e
		next[hand]++
	}
	return dealt
}
