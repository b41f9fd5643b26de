package costs

// A binary heap, as in Java's PriorityQueue, is a tree laid out in an array: the children of place i are at
// 2i+1 and 2i+2. Its one promise is that no parent is larger than its children, so only place 0 is in order.

type heap struct {
	array              []int
	comparisons, swaps int
}

// raise swaps a child with its parent if it is smaller, and says whether it did.
func (h *heap) raise(child int) bool {
	parent := (child - 1) / 2
	if h.comparisons++; h.array[child] >= h.array[parent] {
		return false
	}
	h.array[child], h.array[parent] = h.array[parent], h.array[child]
	h.swaps++
	return true
}

// offer adds a value at the end, lets it climb, and returns where it stopped.
func (h *heap) offer(value int) (at int) {
	at, h.array = len(h.array), append(h.array, value)
	for at > 0 && h.raise(at) {
		at = (at - 1) / 2
	}
	return at
}

// poll takes the smallest value. The last one fills the gap and sinks; at is where it stopped.
func (h *heap) poll() (smallest, at int) {
	last := len(h.array) - 1
	smallest, h.array[0] = h.array[0], h.array[last]
	h.array = h.array[:last]
	for child := 1; child < last; child = 2*at + 1 {
		if child+1 < last {
			if h.comparisons++; h.array[child+1] < h.array[child] {
				child++
			}
		}
		if !h.raise(child) {
			break
		}
		at = child
	}
	return smallest, at
}

func heapOf(values []int) *heap {
	h := &heap{}
	for _, value := range values {
		h.offer(value)
	}
	return h
}
