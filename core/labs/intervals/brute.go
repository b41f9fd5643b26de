package intervals

// mostForBruteForce is the most periods on which the quadratic methods are run.
const mostForBruteForce = 2000

// mergeByPairs tries each range against every other, and starts again whenever it has grown.
// It needs no insight, which makes it a good judge of the methods that do.
func (p *problem) mergeByPairs() (ranges []period, comparisons int) {
	ranges = append(ranges, p.given...)
	for i := 0; i < len(ranges); i++ {
		for j := i + 1; j < len(ranges); j++ {
			a, b := ranges[i], ranges[j]
			if comparisons++; a.start > b.end+p.reach {
				continue
			}
			if comparisons++; b.start > a.end+p.reach {
				continue
			}
			comparisons += 2
			ranges[i] = period{min(a.start, b.start), max(a.end, b.end)}
			last := len(ranges) - 1
			ranges[j], ranges, j = ranges[last], ranges[:last], i
		}
	}
	return ranges, comparisons + sortByStart(ranges)
}

// peakByCounting counts, on each day that a period starts, all the periods that cover it.
func (p *problem) peakByCounting() (found peak) {
	for _, a := range p.given {
		active := 0
		for _, b := range p.given {
			if found.comparisons++; b.start <= a.start {
				if found.comparisons++; a.start < b.end+p.reach {
					active++
				}
			}
		}
		found.most = max(found.most, active)
	}
	return found
}
