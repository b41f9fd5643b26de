package hashing

// Fixed slots take the remainder by a number that never changes, and keep a table of who owns each slot.
// A key never changes its slot. When the cluster changes, whole slots are handed over, as few as will make
// the shares equal. The price is the table, on which every client must agree.
func slots(c *cluster, hash uint64) node { return c.slots[hash%slotCount] }

const slotCount = 16_384

// deal shares the slots equally among nodes. A slot stays with its earlier owner, if any, while that has room.
func deal(nodes, earlier []node) []node {
	room := make([]int16, nobody)
	for rank, n := range nodes {
		room[n] = int16((slotCount + len(nodes) - 1 - rank) / len(nodes))
	}
	table := make([]node, slotCount)
	for slot := range table {
		table[slot] = nobody
		if earlier != nil && room[earlier[slot]] > 0 {
			table[slot] = earlier[slot]
			room[table[slot]]--
		}
	}
	for slot, owner := range table {
		if owner == nobody {
			for room[nodes[0]] == 0 {
				nodes = nodes[1:]
			}
			table[slot] = nodes[0]
			room[nodes[0]]--
		}
	}
	return table
}
