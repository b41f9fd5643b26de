package pattern

// TwoSumSorted returns the positions of two values of a sorted list that add up to a target, by two pointers.
//
// Start at both ends. If the sum is too small, the left value is too small even for the largest partner, so drop it.
// If it is too large, drop the right one. Every step rules out a value for good: O(n) time, and no extra memory.
func TwoSumSorted(sorted []int, target int) (left, right int, found bool) {
	left, right = 0, len(sorted)-1
	for left < right { // not <=, or a value could pair with itself
		sum := sorted[left] + sorted[right]
		switch {
		case sum < target:
			left++
		case sum > target:
			right--
		default:
			return left, right, true
		}
	}
	return 0, 0, false
}
