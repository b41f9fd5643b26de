package topk

import "recount/core/algo/sorting"

// ByBuckets drops each item into the bucket for its total, then empties the buckets from the highest down.
// Only ties are ever compared. The price is a bucket for every possible total, whether any item has it or not.
//
// Every total must be from 0 to highest.
func ByBuckets[T any](items []T, k int, before func(a, b T) bool, total func(T) int, highest int) []T {
	// Each bucket is a linked list of items, which are numbered from 1 so that 0 can end it.
	first := make([]int32, highest+1)
	next := make([]int32, len(items)+1)
	for i, item := range items {
		bucket := total(item)
		next[i+1] = first[bucket]
		first[bucket] = int32(i + 1)
	}
	var best []T
	for bucket := highest; bucket >= 0 && len(best) < k; bucket-- {
		ahead := len(best)
		for at := first[bucket]; at != 0; at = next[at] {
			best = append(best, items[at-1])
		}
		if tied := best[ahead:]; len(tied) > 1 {
			sorting.Merge(tied, before)
		}
	}
	return best[:min(k, len(best))]
}
