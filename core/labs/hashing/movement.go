package hashing

// movement is what a change of cluster did to the keys.
type movement struct {
	// A key that moved went to a new node, or left one that is gone, or else need not have moved.
	moved, toNew, orphaned int
	// loads counts each node's keys afterwards, and inherited those that it took from nodes that are gone.
	loads, inherited []int
}

func (mv *movement) needless() int { return mv.moved - mv.toNew - mv.orphaned }

// What a change does to a key.
const (
	stays = iota
	leavesItsNode
	losesItsNode
	fates
)

// change takes a cluster to another that has some nodes more, or some fewer, and counts what becomes of the keys.
type change struct {
	before, after *cluster
	// parting is, by node, the fate of a key that goes elsewhere.
	parting []uint8
	// keys is by the node afterwards, and by fate.
	keys [][fates]int
}

func (c *change) add(from, to node, keys int) {
	fate := c.parting[from]
	if from == to {
		fate = stays
	}
	c.keys[to][fate] += keys
}

// compare places every key in both clusters.
func (how method) compare(before, after *cluster, hashes []uint64) movement {
	nodes := len(before.present)
	c := &change{before: before, after: after, parting: make([]uint8, nodes), keys: make([][fates]int, nodes)}
	for n, present := range after.present {
		if c.parting[n] = losesItsNode; present {
			c.parting[n] = leavesItsNode
		}
	}
	how.tally(c, hashes)

	mv := movement{loads: make([]int, nodes), inherited: make([]int, nodes)}
	for n, keys := range c.keys {
		arrived := keys[leavesItsNode] + keys[losesItsNode]
		mv.loads[n], mv.inherited[n] = keys[stays]+arrived, keys[losesItsNode]
		mv.moved += arrived
		mv.orphaned += keys[losesItsNode]
		if !before.present[n] {
			mv.toNew += arrived
		}
	}
	return mv
}

// extremes returns the least and the greatest count among a cluster's nodes.
func (c *cluster) extremes(counts []int) (least, most int) {
	least = counts[c.nodes[0]]
	for _, n := range c.nodes {
		least, most = min(least, counts[n]), max(most, counts[n])
	}
	return least, most
}

// againstFair returns a node's load, where 1 is an equal share of the keys.
func (c *cluster) againstFair(load, keys int) float64 {
	return float64(load*len(c.nodes)) / float64(keys)
}
