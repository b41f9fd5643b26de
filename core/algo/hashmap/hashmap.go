// Package hashmap is a hash map, built by the rules of Java's HashMap.
package hashmap

import "cmp"

// A Map has a table whose size is a power of two. A key's hash picks a slot, and the keys of one slot form a list.
// The table doubles when it is too full. A list that passes eight keys becomes a tree, unless the table is still
// small, in which case doubling is tried first.
type Map[K cmp.Ordered, V any] struct {
	hash  func(K) int32
	slots []Ref
	// entries are in the order of their puts, after a blank one that stands for None.
	entries []Entry[K, V]
	// limit is the most keys that the table takes before it doubles.
	limit int
}

const (
	firstSlots = 16
	// LongestList is the most keys that a slot holds before the map does something about it.
	LongestList = 8
	// TreeSlots is the size of the smallest table that has trees.
	TreeSlots = 64
	// smallestTree is the fewest keys that stay a tree when their slot splits.
	smallestTree = 7
)

// A Ref refers to an entry by its index, which counts the keys from 1 as they are put.
type Ref int32

// None refers to no entry.
const None Ref = 0

// An Entry is one key with its value.
type Entry[K cmp.Ordered, V any] struct {
	Value V
	Key   K
	// Hash is worked out once, at the put. That is why a key must not change afterwards.
	Hash       int32
	Next, Prev Ref
	// The rest is for entries in a tree, whose root is also the first of its slot's list.
	InTree, Red bool
	Parent      Ref
	Child       [2]Ref
}

// Spread folds the high half of a hash into the low half, which is all that a small table looks at.
// Java does this to every hashCode; here it is left to the hash function.
func Spread(code int32) int32 { return code ^ int32(uint32(code)>>16) }

// New returns an empty map that doubles when its keys outnumber its slots times loadFactor, which Java sets to 0.75.
func New[K cmp.Ordered, V any](hash func(K) int32, loadFactor float64) *Map[K, V] {
	return &Map[K, V]{
		hash:    hash,
		slots:   make([]Ref, firstSlots),
		entries: make([]Entry[K, V], 1),
		limit:   max(1, int(firstSlots*loadFactor)),
	}
}

// Len is the number of keys.
func (m *Map[K, V]) Len() int { return len(m.entries) - 1 }

// Get returns a key's value, and whether the map has the key.
func (m *Map[K, V]) Get(key K) (value V, found bool) {
	at, _, found := m.find(key, m.hash(key))
	if found {
		value = m.entries[at].Value
	}
	return value, found
}

// Put sets a key's value.
func (m *Map[K, V]) Put(key K, value V) {
	hash := m.hash(key)
	last, visited, found := m.find(key, hash)
	if found {
		m.entries[last].Value = value
		return
	}
	m.entries = append(m.entries, Entry[K, V]{Key: key, Value: value, Hash: hash})
	added := Ref(m.Len())
	slot := m.slot(hash)
	m.link(slot, last, added)
	switch {
	case m.entries[last].InTree:
		root := m.attach(m.slots[slot], last, added)
		m.moveToFront(slot, root)
	case visited >= LongestList && len(m.slots) < TreeSlots:
		m.resize()
	case visited >= LongestList:
		m.treeify(slot)
	}
	if m.Len() > m.limit {
		m.resize()
	}
}

func (m *Map[K, V]) slot(hash int32) int { return int(hash) & (len(m.slots) - 1) }

// find returns the entry that holds key or, failing that, the last one that it looked at.
func (m *Map[K, V]) find(key K, hash int32) (at Ref, visited int, found bool) {
	next := m.slots[m.slot(hash)]
	for next != None {
		at = next
		visited++
		e := &m.entries[at]
		switch {
		case e.Hash == hash && e.Key == key:
			return at, visited, true
		case e.InTree:
			next = e.Child[e.side(key, hash)]
		default:
			next = e.Next
		}
	}
	return at, visited, false
}

// link puts an entry into a slot's list after another, or first if that is None.
func (m *Map[K, V]) link(slot int, after, at Ref) {
	next := &m.slots[slot]
	if after != None {
		next = &m.entries[after].Next
	}
	m.entries[at].Prev = after
	m.entries[at].Next = *next
	m.entries[*next].Prev = at
	*next = at
}

// resize doubles the table. One more bit of the hash now counts, so each slot splits in two.
func (m *Map[K, V]) resize() {
	old := m.slots
	m.slots = make([]Ref, 2*len(old))
	m.limit *= 2
	for from, first := range old {
		var last [2]Ref
		var count [2]int
		for at := first; at != None; {
			next := m.entries[at].Next
			slot := m.slot(m.entries[at].Hash)
			half := min(1, slot-from) // 0 if the entry stays, and 1 if it moves up
			m.link(slot, last[half], at)
			last[half] = at
			count[half]++
			at = next
		}
		if !m.entries[first].InTree || count[0] == 0 || count[1] == 0 {
			continue // a list stays a list, and a tree that did not split is still sound
		}
		for half, keys := range count {
			slot := from + half*len(old)
			if keys >= smallestTree {
				m.treeify(slot)
			} else {
				m.untreeify(slot)
			}
		}
	}
}
