package pattern

// BestWindow returns the largest sum of k values in a row, and where the first such window starts.
// There is none unless k is between 1 and the number of values.
//
// Two neighbouring windows share all but their ends. So add the value that enters, subtract the one that leaves,
// and never add up the middle again: O(n), whatever k is.
func BestWindow(values []int, k int) (best, start int, found bool) {
	if k < 1 || k > len(values) {
		return 0, 0, false
	}
	sum := 0
	for _, value := range values[:k] {
		sum += value
	}
	best = sum // not 0, since every sum may be negative
	for right := k; right < len(values); right++ {
		sum += values[right] - values[right-k]
		if sum > best {
			best = sum
			start = right - k + 1
		}
	}
	return best, start, true
}
