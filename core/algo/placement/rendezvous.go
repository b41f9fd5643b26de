package placement

// Rendezvous hashing holds a lottery for each key: every node draws a score from the key and its own name,
// and the highest wins. A node that joins or leaves changes nobody else's score, so it can only win keys
// or give up its own. The price is one score for every node, at every lookup.
//
// score is a hash of the key and the node together, such as that of key + "@" + node. It has to scatter well:
// with the sum of two hashes, the nodes' shares would be far from equal. There must be at least one node.
func Rendezvous[Key, Node any](key Key, nodes []Node, score func(Key, Node) uint64) Node {
	winner := nodes[0]
	best := score(key, winner)
	for _, node := range nodes[1:] {
		if drawn := score(key, node); drawn > best {
			winner, best = node, drawn
		}
	}
	return winner
}
