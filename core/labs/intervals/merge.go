package intervals

// A merger is interval.Merge taken one period at a time, with its comparisons counted.
// Each mistake is this same pass with one line changed.
type merger struct {
	algorithm
	reach int32
	// open is the range that may still grow, once taken is above 0. done holds the closed ones.
	open        period
	done        []period
	taken       int
	comparisons int
}

func (p *problem) merge(a algorithm) *merger {
	m, queue := p.begin(a)
	m.done = make([]period, 0, len(queue))
	for _, next := range queue {
		m.take(next)
	}
	if m.taken > 0 && a != forgetsLast {
		m.done = append(m.done, m.open)
	}
	return m
}

// begin returns a fresh merger, and the periods in the order that it takes them.
func (p *problem) begin(a algorithm) (*merger, []period) {
	m := &merger{algorithm: a, reach: p.reach}
	if a == wrongAdjacency {
		m.reach = p.wrongReach()
	}
	if a == unsorted {
		return m, p.given
	}
	m.comparisons = p.sortCost
	return m, p.sorted
}

func (m *merger) take(next period) {
	m.taken++
	if m.taken == 1 {
		m.open = next
		return
	}
	m.comparisons++
	switch {
	case next.Start > m.open.End+m.reach:
		m.done = append(m.done, m.open)
		m.open = next
	case m.algorithm == latestEnd:
		m.open.End = next.End
	default:
		m.comparisons++
		m.open.End = max(m.open.End, next.End)
	}
}
