package topk

import (
	"slices"

	"recount/core/algo/sorting"
)

// ByQuickselect splits the items around one of them, the pivot, with those that beat it in front. Unlike
// quicksort, it goes on only in the part that holds the boundary after place k. With random pivots the parts shrink
// so fast that the comparisons are a small multiple of the items. The first k then still have to be sorted.
//
// pick chooses the pivot among n items, as rand.IntN does.
func ByQuickselect[T any](items []T, k int, before func(a, b T) bool, pick func(n int) int) []T {
	items = slices.Clone(items)
	k = min(k, len(items))
	low, high := 0, len(items)
	for low < k && k < high {
		split := low + partition(items[low:high], pick(high-low), before)
		if split < k {
			low = split + 1
		} else {
			high = split
		}
	}
	sorting.Merge(items[:k], before)
	return items[:k]
}

// partition puts items[chosen] just after the items that beat it, and returns that place.
func partition[T any](items []T, chosen int, before func(a, b T) bool) int {
	last := len(items) - 1
	items[chosen], items[last] = items[last], items[chosen]
	split := 0
	for i := range last {
		if before(items[i], items[last]) {
			items[i], items[split] = items[split], items[i]
			split++
		}
	}
	items[split], items[last] = items[last], items[split]
	return split
}
