package pattern

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestLowerBoundAgreesWithTheStandardLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sorted := sortedLists.Draw(t, "sorted")
		target := rapid.IntRange(-8, 8).Draw(t, "target")
		want, _ := slices.BinarySearch(sorted, target)
		assert.Equal(t, want, LowerBound(sorted, target))
	})
}
