package selection_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/selection"
)

func TestQuickselectAgreesWithSortingWhateverThePivots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.IntRange(-20, 20), 1, 80).Draw(t, "values")
		rank := rapid.IntRange(0, len(values)-1).Draw(t, "rank")
		sorted := slices.Sorted(slices.Values(values))
		pick := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "pivot") }
		require.Equal(t, sorted[rank], selection.Quickselect(values, rank, pick))
		require.ElementsMatch(t, sorted, values)
	})
}
