package interval

import "slices"

// Brute force needs no insight, which makes it a good check on the methods that do. It takes about n² comparisons.

// MergeByPairs tries each range against every other, and starts again whenever it has grown.
func MergeByPairs(periods []Period, ends Ends) []Period {
	ranges := ends.NonEmpty(periods)
	for i := 0; i < len(ranges); i++ {
		for j := i + 1; j < len(ranges); {
			a, b := ranges[i], ranges[j]
			if a.Start > ends.DayAfter(b) || b.Start > ends.DayAfter(a) {
				j++
				continue
			}
			ranges[i] = Period{min(a.Start, b.Start), max(a.End, b.End)}
			ranges = slices.Delete(ranges, j, j+1)
			j = i + 1
		}
	}
	slices.SortFunc(ranges, byStart)
	return ranges
}

// PeakByCounting counts, on each day that a period starts, all the periods that cover it, and returns the most.
func PeakByCounting(periods []Period, ends Ends) (most int) {
	for _, a := range periods {
		active := 0
		for _, b := range periods {
			if b.Start <= a.Start && a.Start < ends.DayAfter(b) {
				active++
			}
		}
		most = max(most, active)
	}
	return most
}
