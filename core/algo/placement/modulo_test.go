package placement_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/algo/placement"
)

func TestModuloKeepsFourKeysInTwentyFromFourNodesToFive(t *testing.T) {
	var stayed []uint64
	for hash := range uint64(20) {
		if placement.Modulo(hash, 4) == placement.Modulo(hash, 5) {
			stayed = append(stayed, hash)
		}
	}
	assert.Equal(t, []uint64{0, 1, 2, 3}, stayed)
	assert.Equal(t, 5, placement.Modulo(math.MaxUint64, 10), "a large hash does not turn negative")
}
