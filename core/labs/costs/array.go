package costs

import "recount/core/algo/array"

var growthRules = []string{"half", "double", "constant"}

func growthOf(rule string, increment int) array.Growth {
	switch rule {
	case "half":
		return array.ByHalf
	case "double":
		return array.Double
	default:
		return array.ByConstant(increment)
	}
}

// history is the life of one array.Array, worked out without the copying, which can run to billions of items.
// Between allocations an append copies nothing, so only those are recorded.
type history struct {
	// capacities[0] is the first array, which is empty. Each later one starts with a copy of the one before.
	capacities []int
	copies     int
}

func appendAll(items, capacity int, grow array.Growth) history {
	h := history{capacities: []int{capacity}}
	for capacity < items {
		h.copies += capacity
		capacity = grow(capacity)
		h.capacities = append(h.capacities, capacity)
	}
	return h
}

// copiedInto returns how many items were copied into the i-th array.
func (h history) copiedInto(i int) int {
	if i == 0 {
		return 0
	}
	return h.capacities[i-1]
}

func (h history) resizes() int { return len(h.capacities) - 1 }
