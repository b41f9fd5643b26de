package intervals

// A merger goes through the periods in order of their starts, with one range open. A period that starts within reach
// of that range joins it. Any other closes it for good, since every later period starts later still.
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

type algorithm uint8

const (
	right algorithm = iota
	unsorted
	latestEnd
	wrongAdjacency
	forgetsLast
)

var algorithms = [...]string{"sort_and_merge", "unsorted", "latest_end", "wrong_adjacency", "forgets_last"}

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
		m.reach = 1 - p.reach // the rule for the other kind of end
	}
	if a == unsorted {
		return m, p.given
	}
	m.comparisons = p.sortCost
	return m, p.sorted
}

func (m *merger) take(next period) {
	if m.taken++; m.taken == 1 {
		m.open = next
		return
	}
	m.comparisons++
	switch {
	case next.start > m.open.end+m.reach:
		m.done, m.open = append(m.done, m.open), next
	case m.algorithm == latestEnd:
		m.open.end = next.end
	default:
		m.comparisons++
		m.open.end = max(m.open.end, next.end)
	}
}
