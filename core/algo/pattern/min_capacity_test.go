package pattern

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestMinCapacityExamples(t *testing.T) {
	assert.Equal(t, 15, MinCapacity([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 5))
	assert.Equal(t, 9, MinCapacity([]int{2, 9, 1, 2}, 3))
}

// bestSplit tries every way to cut the parcels into days.
func bestSplit(weights []int, days int) int {
	least := total(weights)
	for cut := 1; days > 1 && cut < len(weights); cut++ {
		least = min(least, max(total(weights[:cut]), bestSplit(weights[cut:], days-1)))
	}
	return least
}

func TestMinCapacityIsTheBestOfAllSplits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := rapid.SliceOfN(rapid.IntRange(0, 1<<34), 0, 8).Draw(t, "weights")
		days := rapid.IntRange(1, 9).Draw(t, "days")
		assert.Equal(t, bestSplit(weights, days), MinCapacity(weights, days))
	})
}
