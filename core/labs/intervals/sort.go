package intervals

// sortByStart is a merge sort that keeps equals in their order, and returns how many comparisons it made.
// It is written out so that the count is the same with every release of Go.
func sortByStart(periods []period) (comparisons int) {
	from, to := periods, make([]period, len(periods))
	for width := 1; width < len(from); width *= 2 {
		for low := 0; low < len(from); low += 2 * width {
			middle, high := min(low+width, len(from)), min(low+2*width, len(from))
			left, right, at := low, middle, low
			for ; left < middle && right < high; at++ {
				// Arithmetic in place of a branch, which random dates would defeat half the time.
				earlier := int(uint32(from[right].start-from[left].start) >> 31)
				to[at] = from[left+earlier*(right-left)]
				left, right = left+1-earlier, right+earlier
			}
			comparisons += at - low
			if left == middle {
				left = right
			}
			for ; at < high; at, left = at+1, left+1 {
				to[at] = from[left]
			}
		}
		from, to = to, from
	}
	copy(periods, from)
	return comparisons
}
