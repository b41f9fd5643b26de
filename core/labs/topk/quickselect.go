package topk

import "recount/core/random"

// byQuickselect splits the products around a random one, the pivot, with those that beat it in front. Unlike
// quicksort, it goes on only in the part that holds the boundary after place k. On average the parts shrink so fast
// that the comparisons are a small multiple of the products. The first k then still have to be sorted.
func byQuickselect(j *judge, totals []entry, k int, dice *random.Rand) []entry {
	entries := append([]entry(nil), totals...)
	k = min(k, len(entries))
	for low, high := 0, len(entries); low < k && k < high; {
		pick, last := low+dice.Intn(high-low), high-1
		entries[pick], entries[last] = entries[last], entries[pick]
		split := low
		for i := low; i < last; i++ {
			if j.before(entries[i], entries[last]) {
				entries[i], entries[split] = entries[split], entries[i]
				split++
			}
		}
		entries[split], entries[last] = entries[last], entries[split]
		if split < k {
			low = split + 1
		} else {
			high = split
		}
	}
	return bySort(j, entries[:k], k)
}
