package heap_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/heap"
)

func TestHeapAgreesWithASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := heap.New(cmp.Less[int])
		var sorted []int
		for _, value := range rapid.SliceOfN(rapid.IntRange(0, 40), 20, 100).Draw(t, "values") {
			action := rapid.SampledFrom([]string{"push", "push", "pop", "replace"}).Draw(t, "action")
			switch {
			case action == "push" || h.Len() == 0:
				h.Push(value)
				sorted = append(sorted, value)
			case action == "pop":
				require.Equal(t, sorted[0], h.Pop())
				sorted = sorted[1:]
			default:
				require.Equal(t, sorted[0], h.Peek())
				h.Replace(value)
				sorted[0] = value
			}
			slices.Sort(sorted)
		}
		for _, want := range sorted {
			require.Equal(t, want, h.Pop())
		}
		require.Zero(t, h.Len())
	})
}

func TestTheArrayIsNotSorted(t *testing.T) {
	h := heap.New(cmp.Less[int])
	for _, value := range []int{3, 2, 1} {
		h.Push(value)
	}
	require.Equal(t, []int{1, 3, 2}, h.Items())
}
