package pattern

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func total(values []int) int {
	sum := 0
	for _, value := range values {
		sum += value
	}
	return sum
}

func TestBestWindowIsTheFirstOfTheLargest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := smallLists.Draw(t, "values")
		k := rapid.IntRange(-1, len(values)+1).Draw(t, "k")
		var sums []int
		for start := 0; k > 0 && start+k <= len(values); start++ {
			sums = append(sums, total(values[start:start+k]))
		}
		best, start, found := BestWindow(values, k)
		assert.Equal(t, len(sums) > 0, found)
		if found {
			assert.Equal(t, slices.Max(sums), best)
			assert.Equal(t, slices.Index(sums, best), start)
		}
	})
}
