package pattern

// MinCapacity returns the least daily capacity that ships parcels, in order, within some days, by binary search on
// the answer. No weight may be negative, and there must be at least one day.
//
// Whether a capacity is enough takes one pass to check, and whatever is enough stays enough when it grows. So halve the
// range from the heaviest parcel to the total weight, as if it were a sorted list: O(n log total).
func MinCapacity(weights []int, days int) int {
	low, high := 0, 0
	for _, weight := range weights {
		low = max(low, weight)
		high += weight
	}
	for low < high {
		capacity := low + (high-low)/2
		if daysNeeded(weights, capacity) <= days {
			high = capacity
		} else {
			low = capacity + 1
		}
	}
	return low
}

// daysNeeded loads each day until the next parcel does not fit. No parcel may be heavier than the capacity.
func daysNeeded(weights []int, capacity int) int {
	days := 1
	load := 0
	for _, weight := range weights {
		if load+weight > capacity {
			days++
			load = 0
		}
		load += weight
	}
	return days
}
