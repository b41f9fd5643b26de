package costs

// A growing array has room for a fixed number of items. An append that finds it full allocates a larger one
// and copies every item across. How much larger decides whether n appends cost about n copies or about n².

var growthRules = []string{"half", "double", "constant"}

// grown returns the capacity that follows a full one.
func grown(rule string, capacity, increment int) int {
	switch rule {
	case "half": // Java's ArrayList
		return capacity + max(1, capacity/2)
	case "double":
		return capacity * 2
	default:
		return capacity + increment
	}
}

// history is the life of one array. Between allocations an append copies nothing, so only those are recorded.
type history struct {
	// capacities[0] is the first array, which is empty. Each later one starts with a copy of the one before.
	capacities []int
	copies     int
}

func appendAll(rule string, items, capacity, increment int) history {
	h := history{capacities: []int{capacity}}
	for capacity < items {
		h.copies += capacity
		capacity = grown(rule, capacity, increment)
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
