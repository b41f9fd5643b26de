package costs

// A crowded slot is a red-black tree, ordered by hash and then by key. No red entry has a red child, and every
// path down meets the same number of black ones, so no path is more than twice as long as another.

// side says under which child of e a key belongs.
func (e *entry) side(key, hash int32) int {
	if hash < e.hash || hash == e.hash && key < e.key {
		return 0
	}
	return 1
}

func (m *hashMap) treeify(slot int) {
	var root int32
	for at := m.slots[slot]; at != 0; at = m.entries[at].next {
		var parent int32
		for next := root; next != 0; {
			parent = next
			next = m.entries[parent].child[m.entries[parent].side(m.entries[at].key, m.entries[at].hash)]
		}
		root = m.attach(root, parent, at)
	}
	m.moveToFront(slot, root)
}

// attach hangs an entry under a parent, mends the colours on the way up, and returns the tree's root.
func (m *hashMap) attach(root, parent, at int32) int32 {
	e := m.entries
	e[at].inTree, e[at].red, e[at].parent, e[at].child = true, true, parent, [2]int32{}
	if parent == 0 {
		root = at
	} else {
		e[parent].child[e[parent].side(e[at].key, e[at].hash)] = at
	}
	for e[parent].red {
		grandparent, side := e[parent].parent, m.sideOf(parent)
		e[grandparent].red = true
		if uncle := e[grandparent].child[1-side]; e[uncle].red {
			e[parent].red, e[uncle].red = false, false
			at, parent = grandparent, e[grandparent].parent
			continue
		}
		if m.sideOf(at) != side {
			m.lift(at)
			parent = at
		}
		m.lift(parent)
		if e[parent].red = false; grandparent == root {
			root = parent
		}
	}
	e[root].red = false
	return root
}

func (m *hashMap) sideOf(at int32) int {
	if m.entries[m.entries[at].parent].child[0] == at {
		return 0
	}
	return 1
}

// lift rotates an entry into its parent's place, keeping the order.
func (m *hashMap) lift(at int32) {
	e := m.entries
	parent, side := e[at].parent, m.sideOf(at)
	if e[at].parent = e[parent].parent; e[at].parent != 0 {
		e[e[at].parent].child[m.sideOf(parent)] = at
	}
	inner := e[at].child[1-side]
	e[parent].child[side], e[inner].parent = inner, parent
	e[at].child[1-side], e[parent].parent = parent, at
}

func (m *hashMap) moveToFront(slot int, root int32) {
	if e := m.entries[root]; e.prev != 0 {
		m.entries[e.prev].next, m.entries[e.next].prev = e.next, e.prev
		m.link(slot, 0, root)
	}
}
