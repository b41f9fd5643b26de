package hashing

import "recount/core/random"

// Rendezvous hashing holds a lottery for each key: every node draws a score from the key and its own name,
// and the highest wins. A node that joins or leaves changes nobody else's score, so it can only win keys
// or give up its own. The price is one score for every node, at every lookup.
func rendezvous(c *cluster, hash uint64) node {
	var best uint64
	for _, n := range c.nodes {
		best = max(best, score(hash, c.nameHashes[n], n))
	}
	return node(best)
}

// score carries the node in its low bits, so that the best score names the winner.
func score(keyHash, nameHash uint64, n node) uint64 {
	return random.Mix(keyHash^nameHash)<<nodeBits | uint64(n)
}
