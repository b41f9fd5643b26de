package intervals

import "recount/core/algo/sorting"

// sortByStart keeps equals in their order, and returns how many comparisons it made.
func sortByStart(periods []period) (comparisons int) {
	sorting.MergeBottomUp(periods, func(a, b period) bool {
		comparisons++
		return a.Start < b.Start
	})
	return comparisons
}

// sortEnds returns the periods' ends in order, and the comparisons that this took.
func (p *problem) sortEnds() (ends []int32, comparisons int) {
	ends = make([]int32, len(p.sorted))
	for i, q := range p.sorted {
		ends[i] = q.End
	}
	sorting.MergeBottomUp(ends, func(a, b int32) bool {
		comparisons++
		return a < b
	})
	return ends, comparisons
}
