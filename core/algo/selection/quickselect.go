// Package selection finds the value of one rank, such as the median, without sorting.
package selection

import "cmp"

// Quickselect moves the values smaller than a pivot to the pivot's left, which puts the pivot in its final place,
// and goes on with the side that holds the wanted rank. Pivots near the middle shrink the work geometrically.
// A pivot at the edge removes only itself.
//
// It rearranges values, and returns the one that sorting would put at values[rank].
// pick chooses the pivot among n values, as rand.IntN does.
func Quickselect[T cmp.Ordered](values []T, rank int, pick func(n int) int) T {
	low, high := 0, len(values)-1
	for low < high {
		part := values[low : high+1]
		place := low + Partition(part, pick(len(part)))
		switch {
		case place < rank:
			low = place + 1
		case place > rank:
			high = place - 1
		default:
			return values[rank]
		}
	}
	return values[rank]
}

// Partition compares values[chosen] with every other value, puts it just after the smaller ones, and returns that place.
func Partition[T cmp.Ordered](values []T, chosen int) int {
	values[0], values[chosen] = values[chosen], values[0]
	pivot := values[0]
	smaller := 0
	for i := 1; i < len(values); i++ {
		if values[i] < pivot {
			smaller++
			values[smaller], values[i] = values[i], values[smaller]
		}
	}
	values[0], values[smaller] = values[smaller], values[0]
	return smaller
}
