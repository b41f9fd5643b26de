package caches

// lists is the map and the doubly linked lists that a dense cache is made of. Keys are small numbers, so the map from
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
	l.nodes = append(l.nodes, node{newer: sentinel, older: sentinel})
	l.sizes = append(l.sizes, 0)
}

func (l *lists) listOf(key int32) int32 { return l.nodes[key].list }

func (l *lists) oldest(list int32) int32 { return l.nodes[l.keys+list].newer }

func (l *lists) newestFirst(list int32) (keys []int32) {
	for key := l.nodes[l.keys+list].older; key < l.keys; key = l.nodes[key].older {
		keys = append(keys, key)
	}
	return keys
}

func (l *lists) remove(key int32) {
	n := &l.nodes[key]
	l.nodes[n.newer].older = n.older
	l.nodes[n.older].newer = n.newer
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
	n.newer = sentinel
	n.older = end.older
	n.list = list
	nodes[end.older].newer = key
	end.older = key
	l.sizes[list]++
}

// queue is the list of a policy that has only one.
const queue = 1
