package hashmap

import "slices"

// These methods are about how a map is laid out, not what it holds.

// Reserve sets memory aside for more entries. The table still doubles as they come.
func (m *Map[K, V]) Reserve(keys int) { m.entries = slices.Grow(m.entries, keys) }

// Slots returns the table, to be read only: each slot's first entry.
func (m *Map[K, V]) Slots() []Ref { return m.slots }

// Limit is the most keys that the table takes before it doubles.
func (m *Map[K, V]) Limit() int { return m.limit }

// SlotOf returns the slot in which a key is looked for.
func (m *Map[K, V]) SlotOf(key K) int { return m.slot(m.hash(key)) }

// Entry returns the map's own entry, valid until the next put. The map is not told of changes to it.
func (m *Map[K, V]) Entry(at Ref) *Entry[K, V] { return &m.entries[at] }

// KeysIn counts the keys in a slot.
func (m *Map[K, V]) KeysIn(slot int) (keys int) {
	for at := m.slots[slot]; at != None; at = m.entries[at].Next {
		keys++
	}
	return keys
}

// Visits counts the entries that a get of a key looks at.
func (m *Map[K, V]) Visits(key K) int {
	_, visited, _ := m.find(key, m.hash(key))
	return visited
}
