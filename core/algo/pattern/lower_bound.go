package pattern

import "cmp"

// LowerBound returns the first position of a sorted list whose value is at least a target, by binary search.
// If every value is too small, that is the length of the list.
//
// Everything before low is too small, and everything from high on is large enough. Look at the middle of what lies
// between, and move one of them past it or onto it. The gap halves until it closes: O(log n).
func LowerBound[Value cmp.Ordered](sorted []Value, target Value) int {
	low, high := 0, len(sorted)
	for low < high {
		middle := low + (high-low)/2 // low + high could overflow
		if sorted[middle] < target {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
