package costs

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"recount/core/algo/heap"
	"recount/core/lab"
)

const (
	mostValues   = 100_000
	largestValue = 1e15
)

// readValues reads the whole numbers that the learner offers to the heap.
func readValues(text string) ([]int, error) {
	var values []int
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[]", r) }) {
		number, ok := lab.ParseNumber(field, false)
		// A leading zero is most likely the tail of a grouped number, such as 1,000.
		if !ok || max(number, -number) > largestValue || len(field) > 1 && field[0] == '0' {
			return nil, lab.Refuse("values", "error.value", "place", len(values)+1, "value", lab.Excerpt(field, 40))
		}
		values = append(values, int(number))
		if len(values) > mostValues {
			break
		}
	}
	if len(values) == 0 || len(values) > mostValues {
		return nil, lab.Refuse("values", "error.values", "most", mostValues)
	}
	return values, nil
}

// throughHeap offers values to a heap. It returns them as its array holds them, and as polling hands them out.
func throughHeap(values []int) (stored, polled []int) {
	h := heap.New(cmp.Less[int])
	for _, value := range values {
		h.Push(value)
	}
	stored = slices.Clone(h.Items())
	for h.Len() > 0 {
		polled = append(polled, h.Pop())
	}
	return stored, polled
}
