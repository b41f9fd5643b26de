package hashing

import "slices"

// failure is the loss of one node, which need not be the last, from the larger cluster.
type failure struct {
	node int
	// moves is what that does to the sample, by method.
	moves [len(methods)]movement
}

// fail takes out the "first", "middle" or "last" node. It returns nil if that would leave none.
func (m *model) fail(which string) *failure {
	count := len(m.larger.nodes)
	if count == 1 {
		return nil
	}
	f := &failure{node: failingNode(which, count)}
	rest := m.larger.without(f.node)
	for i, how := range methods {
		f.moves[i] = how.compare(m.larger, rest, m.sample)
	}
	return f
}

func failingNode(which string, count int) int {
	switch which {
	case "middle":
		return (count - 1) / 2
	case "last":
		return count - 1
	}
	return 0
}

// without returns a cluster of the first nodes as it is when one of them has been struck from the list.
func (c *cluster) without(node int) *cluster {
	return c.part(slices.Delete(slices.Clone(c.nodes), node, node+1), c.slots)
}
