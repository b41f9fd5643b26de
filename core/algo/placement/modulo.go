package placement

// Modulo divides a key's hash by the number of nodes, which must be positive, and takes the remainder as the node.
// It needs no memory and spreads keys evenly. But the remainder by 4 says nothing about the remainder by 5,
// so when the count changes, a key stays where it was only by chance.
func Modulo(hash uint64, nodes int) int {
	return int(hash % uint64(nodes))
}
