package caches

// lists is the map and the doubly linked lists that a cache is made of. Keys are small numbers, so the map from
// a key to its node is a slice. Each list is a ring through a sentinel node, so no link is ever missing, and
// adding or removing a key takes the same few steps wherever it is.
type lists struct {
	// nodes has one node a key, and then one sentinel a list.
	nodes []node
	keys  int32
	sizes []int
}

type node struct {
	newer, older int32
	// list counts from 1; 0 means that the key is in none.
	list int32
}

func newLists(keys, count int) lists {
	l := lists{nodes: make([]node, keys, keys+count+1), keys: int32(keys)}
	for range count + 1 {
		l.addList()
	}
	return l
}

func (l *lists) addList() {
	sentinel := int32(len(l.nodes))
	l.nodes, l.sizes = append(l.nodes, node{newer: sentinel, older: sentinel}), append(l.sizes, 0)
}

func (l *lists) listOf(key int32) int32 { return l.nodes[key].list }

func (l *lists) oldest(list int32) int32 { return l.nodes[l.keys+list].newer }

func (l *lists) remove(key int32) {
	n := &l.nodes[key]
	l.nodes[n.newer].older, l.nodes[n.older].newer = n.older, n.newer
	l.sizes[n.list]--
	n.list = 0
}

// push makes a key the newest of a list, wherever it was before.
func (l *lists) push(list, key int32) {
	if l.listOf(key) != 0 {
		l.remove(key)
	}
	nodes, sentinel := l.nodes, l.keys+list
	end, n := &nodes[sentinel], &nodes[key]
	n.newer, n.older, n.list = sentinel, end.older, list
	nodes[end.older].newer, end.older = key, key
	l.sizes[list]++
}

// newestFirst adds a list's keys to a picture of a cache.
func (l *lists) newestFirst(all []held, list int32, note string) []held {
	for key := l.nodes[l.keys+list].older; key < l.keys; key = l.nodes[key].older {
		all = append(all, held{key: key, note: note})
	}
	return all
}
