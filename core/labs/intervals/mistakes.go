package intervals

import "slices"

// An algorithm is the right merge, or the merge with one mistake.
type algorithm uint8

const (
	right algorithm = iota
	// unsorted takes the periods as they come.
	unsorted
	// latestEnd copies each newcomer's end, though it may be the earlier one.
	latestEnd
	// wrongAdjacency joins periods by the rule for the other kind of end.
	wrongAdjacency
	// forgetsLast never adds the range that is open when the periods run out.
	forgetsLast
)

var algorithms = [...]string{"sort_and_merge", "unsorted", "latest_end", "wrong_adjacency", "forgets_last"}

func algorithmNamed(id string) algorithm { return algorithm(slices.Index(algorithms[:], id)) }

// wrongEdge is the sweep's mistake: it lets a period go a day early, or a day late.
const wrongEdge = "wrong_edge"

// wrongReach is the reach of the other kind of end.
func (p *problem) wrongReach() int32 { return 1 - p.reach }
