package hashmap

// A crowded slot is a red-black tree, ordered by hash and then by key. No red entry has a red child, and every
// path down meets the same number of black ones, so no path is more than twice as long as another.

// The sides of an entry, as indexes of its children. The opposite of a side is 1-side.
const (
	left  = 0
	right = 1
)

// side says under which child of e a key belongs.
func (e *Entry[K, V]) side(key K, hash int32) int {
	if hash < e.Hash || hash == e.Hash && key < e.Key {
		return left
	}
	return right
}

// treeify builds a tree of a slot's list.
func (m *Map[K, V]) treeify(slot int) {
	e := m.entries
	root := None
	for at := m.slots[slot]; at != None; at = e[at].Next {
		parent := None
		for next := root; next != None; {
			parent = next
			next = e[parent].Child[e[parent].side(e[at].Key, e[at].Hash)]
		}
		root = m.attach(root, parent, at)
	}
	m.moveToFront(slot, root)
}

// untreeify goes back to the slot's list, which was kept all along.
func (m *Map[K, V]) untreeify(slot int) {
	for at := m.slots[slot]; at != None; at = m.entries[at].Next {
		m.entries[at].InTree = false
	}
}

// attach hangs an entry under a parent, mends the colours on the way up, and returns the tree's root.
func (m *Map[K, V]) attach(root, parent, at Ref) Ref {
	e := m.entries
	e[at].InTree = true
	e[at].Red = true
	e[at].Parent = parent
	e[at].Child = [2]Ref{None, None}
	if parent == None {
		root = at
	} else {
		e[parent].Child[e[parent].side(e[at].Key, e[at].Hash)] = at
	}
	for e[parent].Red {
		grandparent := e[parent].Parent
		side := m.sideOf(parent)
		uncle := e[grandparent].Child[1-side]
		e[grandparent].Red = true
		if e[uncle].Red { // new colours are enough here, and move the problem two levels up
			e[parent].Red = false
			e[uncle].Red = false
			at = grandparent
			parent = e[at].Parent
			continue
		}
		if m.sideOf(at) != side { // straighten a zigzag first
			m.lift(at)
			parent = at
		}
		m.lift(parent)
		e[parent].Red = false
		if grandparent == root {
			root = parent
		}
	}
	e[root].Red = false
	return root
}

// sideOf says which child of its parent an entry is.
func (m *Map[K, V]) sideOf(at Ref) int {
	if m.entries[m.entries[at].Parent].Child[left] == at {
		return left
	}
	return right
}

// lift rotates an entry into its parent's place, keeping the order.
func (m *Map[K, V]) lift(at Ref) {
	e := m.entries
	parent := e[at].Parent
	grandparent := e[parent].Parent
	side := m.sideOf(at)
	inner := e[at].Child[1-side]

	e[at].Parent = grandparent
	if grandparent != None {
		e[grandparent].Child[m.sideOf(parent)] = at
	}
	e[parent].Child[side] = inner
	e[inner].Parent = parent
	e[at].Child[1-side] = parent
	e[parent].Parent = at
}

// moveToFront makes a tree's root the first of its slot's list, where searches start.
func (m *Map[K, V]) moveToFront(slot int, root Ref) {
	prev, next := m.entries[root].Prev, m.entries[root].Next
	if prev == None {
		return
	}
	m.entries[prev].Next = next
	m.entries[next].Prev = prev
	m.link(slot, None, root)
}
