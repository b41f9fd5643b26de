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
	f := &failure{}
	switch which {
	case "middle":
		f.node = (count - 1) / 2
	case "last":
		f.node = count - 1
	}
	rest := m.larger.part(slices.Delete(firstNodes(count), f.node, f.node+1), m.larger.slots)
	for i, how := range methods {
		f.moves[i] = how.compare(m.larger, rest, m.sample)
	}
	return f
}
