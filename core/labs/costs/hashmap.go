package costs

// A hash map, built by the rules of Java's HashMap. A key's hash picks a slot of a table whose size is a power
// of two, and the keys of one slot form a list. The table doubles when it is too full. A list that passes eight
// keys becomes a tree, unless the table is still small, in which case doubling is tried first.

const (
	firstSlots   = 16
	longestList  = 8
	treeSlots    = 64
	smallestTree = 7
)

// entry is one key. Entries refer to each other by index, and 0 is none.
type entry struct {
	// hash is worked out once, at the put. That is why a key must not change afterwards.
	key, hash  int32
	next, prev int32
	// The rest is for entries in a tree, whose root is also the first of its slot's list.
	inTree, red bool
	parent      int32
	child       [2]int32
}

type hashMap struct {
	hash           func(key int32) int32
	slots          []int32
	entries        []entry
	limit, resizes int
}

// spread folds the high half of a hash into the low half, which is all that a small table looks at.
func spread(code int32) int32 { return code ^ int32(uint32(code)>>16) }

func newHashMap(hash func(int32) int32, loadFactor float64, room int) *hashMap {
	return &hashMap{hash: hash, slots: make([]int32, firstSlots), entries: make([]entry, 1, room+1), limit: int(firstSlots * loadFactor)}
}

func (m *hashMap) size() int { return len(m.entries) - 1 }

func (m *hashMap) slot(hash int32) int { return int(hash) & (len(m.slots) - 1) }

// find returns the entry that holds key or, failing that, the last one it looked at.
func (m *hashMap) find(key, hash int32) (at int32, visited int, found bool) {
	for next := m.slots[m.slot(hash)]; next != 0; {
		at = next
		e := &m.entries[at]
		if visited++; e.hash == hash && e.key == key {
			return at, visited, true
		}
		if next = e.next; e.inTree {
			next = e.child[e.side(key, hash)]
		}
	}
	return at, visited, false
}

func (m *hashMap) get(key int32) (visited int, found bool) {
	_, visited, found = m.find(key, m.hash(key))
	return visited, found
}

func (m *hashMap) put(key int32) {
	hash := m.hash(key)
	last, visited, found := m.find(key, hash)
	if found {
		return
	}
	m.entries = append(m.entries, entry{key: key, hash: hash})
	added, slot := int32(m.size()), m.slot(hash)
	m.link(slot, last, added)
	switch {
	case m.entries[last].inTree:
		m.moveToFront(slot, m.attach(m.slots[slot], last, added))
	case visited >= longestList && len(m.slots) < treeSlots:
		m.resize()
	case visited >= longestList:
		m.treeify(slot)
	}
	if m.size() > m.limit {
		m.resize()
	}
}

// link puts an entry into a slot's list after another, or first if that is none.
func (m *hashMap) link(slot int, after, at int32) {
	next := &m.slots[slot]
	if after != 0 {
		next = &m.entries[after].next
	}
	m.entries[at].prev, m.entries[at].next, m.entries[*next].prev = after, *next, at
	*next = at
}

// resize doubles the table. One more bit of the hash now counts, so each slot splits in two.
func (m *hashMap) resize() {
	old := m.slots
	m.slots, m.limit, m.resizes = make([]int32, 2*len(old)), 2*m.limit, m.resizes+1
	for from, first := range old {
		var last [2]int32
		var count [2]int
		for at := first; at != 0; {
			next, slot := m.entries[at].next, m.slot(m.entries[at].hash)
			half := min(1, slot-from)
			m.link(slot, last[half], at)
			last[half], at = at, next
			count[half]++
		}
		if !m.entries[first].inTree || count[0] == 0 || count[1] == 0 {
			continue // a list stays a list, and a tree that did not split is still sound
		}
		for half, keys := range count {
			slot := from + half*len(old)
			if keys >= smallestTree {
				m.treeify(slot)
				continue
			}
			for at := m.slots[slot]; at != 0; at = m.entries[at].next {
				m.entries[at].inTree = false
			}
		}
	}
}

// length counts the keys in a slot.
func (m *hashMap) length(slot int) (keys int) {
	for at := m.slots[slot]; at != 0; at = m.entries[at].next {
		keys++
	}
	return keys
}
