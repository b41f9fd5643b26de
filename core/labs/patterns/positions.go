package patterns

import "recount/core/random"

// positions is a hash map from a value to where it was last seen. Go's own map is several times slower in wasm.
type positions struct {
	// A slot holds a position plus one, or zero while it is free. At most half are ever in use.
	slots  []int32
	values []int
}

// newPositions returns an empty map with room for all of the values.
func newPositions(values []int) positions {
	size := 2
	for size < 2*len(values) {
		size *= 2
	}
	return positions{make([]int32, size), values}
}

func (p positions) slot(value int) *int32 {
	for at := random.Mix(uint64(value)); ; at++ {
		if slot := &p.slots[at&uint64(len(p.slots)-1)]; *slot == 0 || p.values[*slot-1] == value {
			return slot
		}
	}
}

func (p positions) get(value int) (position int, found bool) {
	slot := *p.slot(value)
	return int(slot) - 1, slot != 0
}

func (p positions) put(value, position int) { *p.slot(value) = int32(position + 1) }
