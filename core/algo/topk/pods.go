package topk

import "cmp"

// Gather gets a top k from many pods: each sends its best few, and one machine adds the lists up.
// That is exact only if the pods send everything, or if they send k and no key is on two of them.
func Gather[K cmp.Ordered](pods []Totals[K], few, k int) []Count[K] {
	sums := Totals[K]{}
	for _, pod := range pods {
		for _, sent := range pod.Top(few) {
			sums[sent.Key] += sent.Amount
		}
	}
	return sums.Top(k)
}

// Partition returns each pod's totals when a hash of the key picks the pod, so that it sees all of that key's lines.
func Partition[K cmp.Ordered](lines []Count[K], pods int, hash func(K) uint64) []Totals[K] {
	totals := make([]Totals[K], pods)
	for pod := range totals {
		totals[pod] = Totals[K]{}
	}
	for _, line := range lines {
		pod := hash(line.Key) % uint64(pods)
		totals[pod][line.Key] += line.Amount
	}
	return totals
}
