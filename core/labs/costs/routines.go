package costs

// Four routines that count their own comparisons. Each leaves the smallest value first, and the sorts order the rest too.
var routines = []struct {
	id  string
	run func(values []int) (comparisons int)
}{{"scan", scan}, {"merge_sort", mergeSort}, {"heap_sort", heapSort}, {"insertion_sort", insertionSort}}

func scan(values []int) (count int) {
	for i := 1; i < len(values); i++ {
		if count++; values[i] < values[0] {
			values[0], values[i] = values[i], values[0]
		}
	}
	return count
}

func mergeSort(values []int) int { return mergeWith(values, make([]int, len(values)/2)) }

func mergeWith(values, spare []int) (count int) {
	if len(values) < 2 {
		return 0
	}
	half := len(values) / 2
	count = mergeWith(values[:half], spare) + mergeWith(values[half:], spare)
	left, right, out := spare[:copy(spare, values[:half])], values[half:], 0
	for ; len(left) > 0 && len(right) > 0; out++ {
		if count++; right[0] < left[0] {
			values[out], right = right[0], right[1:]
		} else {
			values[out], left = left[0], left[1:]
		}
	}
	copy(values[out:], left)
	return count
}

func heapSort(values []int) int {
	h := heapOf(values)
	for i := range values {
		values[i], _ = h.poll()
	}
	return h.comparisons
}

func insertionSort(values []int) (count int) {
	for at, value := range values {
		for ; at > 0; at-- {
			if count++; values[at-1] <= value {
				break
			}
			values[at] = values[at-1]
		}
		values[at] = value
	}
	return count
}
