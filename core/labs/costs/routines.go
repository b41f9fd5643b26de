package costs

import (
	"recount/core/algo/heap"
	"recount/core/algo/sorting"
)

// Four routines that count their own comparisons. Each leaves the smallest value first, and the sorts order the rest too.
var routines = []struct {
	id  string
	run func(values []int) (comparisons int)
}{{"scan", scan}, {"merge_sort", mergeSort}, {"heap_sort", heapSort}, {"insertion_sort", insertionSort}}

func scan(values []int) (count int) {
	for i := 1; i < len(values); i++ {
		count++
		if values[i] < values[0] {
			values[0], values[i] = values[i], values[0]
		}
	}
	return count
}

// countingLess returns a comparison that counts its calls.
func countingLess(count *int) func(a, b int) bool {
	return func(a, b int) bool {
		*count++
		return a < b
	}
}

func mergeSort(values []int) (count int) {
	sorting.Merge(values, countingLess(&count))
	return count
}

func heapSort(values []int) (count int) {
	h := heap.New(countingLess(&count))
	for _, value := range values {
		h.Push(value)
	}
	for i := range values {
		values[i] = h.Pop()
	}
	return count
}

// insertionSort is sorting.Insertion without a call for each comparison, of which there may be thirty million.
func insertionSort(values []int) (count int) {
	for at, value := range values {
		for ; at > 0; at-- {
			count++
			if values[at-1] <= value {
				break
			}
			values[at] = values[at-1]
		}
		values[at] = value
	}
	return count
}
