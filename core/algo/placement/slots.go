package placement

import "slices"

// SlotCount is how many slots there are, as in Redis Cluster.
const SlotCount = 16_384

// Slots takes the remainder by a number that never changes, and keeps a table of who owns each slot.
// A key never changes its slot. When the cluster changes, whole slots are handed over, as few as will make
// the shares equal. The price is the table, on which every client must agree.
//
// Nodes are numbered from 0, and keep their numbers while others come and go.
type Slots struct {
	owners [SlotCount]int
}

// NewSlots shares the slots equally among nodes. There must be at least one.
func NewSlots(nodes []int) *Slots {
	// Give the first node everything, and let it hand over what it has no room for.
	s := &Slots{}
	for slot := range s.owners {
		s.owners[slot] = nodes[0]
	}
	s.Rebalance(nodes)
	return s
}

// Owner returns the node that holds the key with this hash.
func (s *Slots) Owner(hash uint64) int {
	return s.owners[hash%SlotCount]
}

// Rebalance shares the slots equally among the nodes that are now present, given in rising order.
// A slot stays with its owner while that has room.
func (s *Slots) Rebalance(nodes []int) {
	room := make([]int, slices.Max(nodes)+1)
	for rank, node := range nodes {
		room[node] = SlotCount / len(nodes)
		if rank < SlotCount%len(nodes) {
			room[node]++
		}
	}

	var moving [SlotCount]bool
	for slot, owner := range &s.owners {
		if owner < len(room) && room[owner] > 0 {
			room[owner]--
		} else {
			moving[slot] = true
		}
	}

	for slot := range moving {
		if !moving[slot] {
			continue
		}
		for room[nodes[0]] == 0 {
			nodes = nodes[1:]
		}
		s.owners[slot] = nodes[0]
		room[nodes[0]]--
	}
}

// Clone returns a table that can be rebalanced while this one stays in use.
func (s *Slots) Clone() *Slots {
	return &Slots{owners: s.owners}
}
