package interval

import "slices"

// Peak returns the most periods that run at once, and the first day on which they do.
//
// It sweeps a line across the calendar, stopping only where something changes: a start adds one, and the first day
// after a period takes one away. On one day the removals go first.
func Peak(periods []Period, ends Ends) (most int, day int32) {
	var starts, removals []int32
	for _, p := range ends.NonEmpty(periods) {
		starts = append(starts, p.Start)
		removals = append(removals, ends.DayAfter(p))
	}
	slices.Sort(starts)
	slices.Sort(removals)

	active := 0
	for _, start := range starts {
		for removals[0] <= start {
			removals = removals[1:]
			active--
		}
		active++
		if active > most {
			most = active
			day = start
		}
	}
	return most, day
}
