package hashing

// Modulo divides the hash by the number of nodes, and takes the remainder as the node.
// It needs no memory and spreads keys evenly. But the remainder by 4 says nothing about the remainder by 5,
// so when the count changes, a key stays where it was only by chance.
func modulo(c *cluster, hash uint64) node {
	return c.nodes[hash%uint64(len(c.nodes))]
}
