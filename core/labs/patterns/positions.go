package patterns

import "recount/core/random"

// positions is a hash map from a value of a list to where it was last seen.
// With Go's map in its place, two-sum on a million values takes about 40% longer in wasm.
type positions struct {
	values []int
	// A slot holds a position plus one, or zero while it is free. At most half are ever in use.
	slots []int32
}

// newPositions returns an empty map with room for all of the values.
func newPositions(values []int) positions {
	size := 2
	for size < 2*len(values) {
		size *= 2
	}
	return positions{values, make([]int32, size)}
}

// slot returns the slot that has a value, or else the free one where it belongs.
func (p positions) slot(value int) *int32 {
	mask := uint64(len(p.slots) - 1)
	for at := random.Mix(uint64(value)); ; at++ {
		slot := &p.slots[at&mask]
		if *slot == 0 || p.values[*slot-1] == value {
			return slot
		}
	}
}

func (p positions) get(value int) (position int, found bool) {
	slot := *p.slot(value)
	return int(slot) - 1, slot != 0
}

// put notes that the value at a position has been seen, and reports whether it is the first of its kind.
func (p positions) put(position int) (isNew bool) {
	slot := p.slot(p.values[position])
	isNew = *slot == 0
	*slot = int32(position + 1)
	return isNew
}
