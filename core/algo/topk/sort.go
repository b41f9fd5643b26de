package topk

import (
	"slices"

	"recount/core/algo/sorting"
)

// BySort puts every item in order and keeps the first k: about n log n comparisons for n items, whatever k is.
func BySort[T any](items []T, k int, before func(a, b T) bool) []T {
	sorted := slices.Clone(items)
	sorting.Merge(sorted, before)
	return sorted[:min(k, len(sorted))]
}
