package patterns

// The least daily capacity that ships parcels, in order, within some days, by binary search on the answer.
//
// Whether a capacity is enough takes one pass to check, and whatever is enough stays enough when it grows. So halve the
// range from the heaviest parcel to the total weight, as if it were a sorted list: O(n log total).
// An operation is one parcel weighed or loaded.
var minCapacity = pattern{
	id: "min_capacity", field: "values", most: mostItems,
	solve: halveCapacities, brute: tryEveryCapacity, mistakes: []string{"midpoint_32", "starts_at_one", "takes_average"},
	generate: someWeights, read: readValues, draw: (*scene).drawDays,
}

func halveCapacities(in *input, t *trace) answer {
	low, high := weigh(in.items, t)
	if t.makes("takes_average") {
		guess := max(low, (high+in.days-1)/in.days)
		t.step(slip, "ship.average", low, high, guess, 0)
		return plain(guess)
	}
	if t.makes("starts_at_one") {
		low = min(low, 1)
	}
	// A range that comes back will come back for ever. Remembering the ranges is only to prove that.
	for tried := map[[2]int]bool{}; low < high; {
		capacity := midpoint(low, high, t)
		if tried[[2]int{low, high}] {
			t.step(slip, "ship.cycle", low, high, capacity, 0)
			return plain(neverEnds)
		}
		tried[[2]int{low, high}] = true
		switch days := daysNeeded(in.items, capacity, t); {
		case days <= in.days:
			t.step(gain, "ship.enough", low, high, capacity, days)
			high = capacity
		case capacity < low:
			t.step(slip, "ship.overflow", low, high, capacity, days)
			low = capacity + 1
		default:
			t.step(move, "ship.short", low, high, capacity, days)
			low = capacity + 1
		}
	}
	return plain(low)
}

func tryEveryCapacity(in *input, t *trace) answer {
	low, high := weigh(in.items, t)
	for capacity := low; ; capacity++ {
		days := daysNeeded(in.items, capacity, t)
		if days <= in.days {
			t.step(gain, "ship.first", capacity, high, capacity, days)
			return plain(capacity)
		}
		t.step(move, "ship.short", capacity, high, capacity, days)
	}
}

func weigh(weights []int, t *trace) (heaviest, total int) {
	t.count(len(weights))
	for _, weight := range weights {
		heaviest, total = max(heaviest, weight), total+weight
	}
	return heaviest, total
}

func daysNeeded(weights []int, capacity int, t *trace) (days int) {
	t.count(len(weights))
	for ; len(weights) > 0; days++ {
		weights = weights[oneDay(weights, capacity):]
	}
	return days
}

// oneDay returns how many parcels leave on the next day. It trusts that the first one fits.
func oneDay(weights []int, capacity int) int {
	parcels, load := 1, weights[0]
	for ; parcels < len(weights) && load+weights[parcels] <= capacity; parcels++ {
		load += weights[parcels]
	}
	return parcels
}
