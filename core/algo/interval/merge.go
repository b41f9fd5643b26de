package interval

import (
	"cmp"
	"slices"
)

// Merge returns, in order, the fewest ranges that cover the same days as periods.
//
// It goes through the periods in order of their starts, with one range open. A period that starts within reach of
// that range joins it. Any other closes it for good, since every later period starts later still.
func Merge(periods []Period, ends Ends) []Period {
	sorted := ends.NonEmpty(periods) // a copy, so the caller's order is kept
	if len(sorted) == 0 {
		return nil
	}
	slices.SortFunc(sorted, byStart)

	var ranges []Period
	open := sorted[0]
	for _, next := range sorted[1:] {
		if next.Start <= ends.DayAfter(open) {
			open.End = max(open.End, next.End)
		} else {
			ranges = append(ranges, open)
			open = next
		}
	}
	return append(ranges, open)
}

func byStart(a, b Period) int { return cmp.Compare(a.Start, b.Start) }
