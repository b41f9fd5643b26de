package pattern

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

// checkPairs holds a search to the definition, since a list may have several pairs.
func checkPairs(t *testing.T, lists *rapid.Generator[[]int], search func([]int, int) (int, int, bool)) {
	rapid.Check(t, func(t *rapid.T) {
		values := lists.Draw(t, "values")
		target := rapid.IntRange(-8, 8).Draw(t, "target")
		exists := false
		for i, value := range values {
			exists = exists || slices.Contains(values[:i], target-value)
		}
		i, j, found := search(values, target)
		assert.Equal(t, exists, found)
		if found {
			assert.Less(t, i, j)
			assert.Equal(t, target, values[i]+values[j])
		}
	})
}

var (
	smallLists  = rapid.SliceOfN(rapid.IntRange(-6, 6), 0, 12)
	sortedLists = rapid.Map(smallLists, func(values []int) []int { return slices.Sorted(slices.Values(values)) })
)

func TestTwoSumFindsAPairIfThereIsOne(t *testing.T) { checkPairs(t, smallLists, TwoSum) }
