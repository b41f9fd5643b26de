package topk

// bySort puts every product in order and keeps the first k: about m log m comparisons for m products, whatever k is.
func bySort(j *judge, totals []entry, k int) []entry {
	sorted := append([]entry(nil), totals...)
	mergeSort(j, sorted, make([]entry, len(sorted)/2))
	return sorted[:k]
}

// mergeSort sorts each half, then merges them. spare has room for the first half.
func mergeSort(j *judge, entries, spare []entry) {
	if len(entries) < 2 {
		return
	}
	half := len(entries) / 2
	mergeSort(j, entries[:half], spare)
	mergeSort(j, entries[half:], spare)
	copy(spare, entries[:half])
	for left, right := 0, half; left < half; {
		at := left + right - half
		if right < len(entries) && j.before(entries[right], spare[left]) {
			entries[at] = entries[right]
			right++
		} else {
			entries[at] = spare[left]
			left++
		}
	}
}
