package topk

// mostBuckets is where the lab stops allocating buckets, and only says how many it would take.
const mostBuckets = 5_000_000

// byBuckets drops each product into the bucket for its total, then empties the buckets from the highest down.
// Only ties are ever compared. The price is a bucket for every possible total, whether any product has it or not.
func byBuckets(j *judge, totals []entry, k int, highest int64) []entry {
	// Each bucket is a linked list of indexes from 1.
	first, next := make([]int32, highest+1), make([]int32, len(totals))
	for i, e := range totals {
		first[e.total], next[i] = int32(i+1), first[e.total]
	}
	var answer, tied []entry
	for total := highest; len(answer) < k; total-- {
		tied = tied[:0]
		for at := first[total]; at != 0; at = next[at-1] {
			tied = append(tied, totals[at-1])
		}
		answer = append(answer, bySort(j, tied, min(len(tied), k-len(answer)))...)
	}
	return answer
}
