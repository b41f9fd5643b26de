// Package intern gives strings dense numbers.
package intern

// A Table numbers strings from 0 in the order that it first sees them, so that a model can use slices where it
// would need maps. Its zero value is ready. It is its own hash table because a Go map is slow in wasm.
type Table struct {
	// Names holds each id's string.
	Names []string
	// A slot holds a hash in its upper half and the id plus one in its lower half. At most half are in use.
	slots []uint64
}

// ID returns the number of a string.
func (in *Table) ID(name string) int32 {
	if 2*len(in.Names) >= len(in.slots) {
		in.grow()
	}
	hash := uint64(14695981039346656037) // FNV-1a
	for i := range len(name) {
		hash = (hash ^ uint64(name[i])) * 1099511628211
	}
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15 >> 32
	mask := uint64(len(in.slots) - 1)
	at := hash & mask
	for ; in.slots[at] != 0; at = (at + 1) & mask {
		if slot := in.slots[at]; slot>>32 == hash && in.Names[uint32(slot)-1] == name {
			return int32(uint32(slot) - 1)
		}
	}
	in.Names = append(in.Names, name)
	in.slots[at] = hash<<32 | uint64(len(in.Names))
	return int32(len(in.Names) - 1)
}

func (in *Table) grow() {
	old := in.slots
	in.slots = make([]uint64, max(64, 2*len(old)))
	mask := uint64(len(in.slots) - 1)
	for _, slot := range old {
		if slot != 0 {
			at := slot >> 32 & mask
			for in.slots[at] != 0 {
				at = (at + 1) & mask
			}
			in.slots[at] = slot
		}
	}
}
