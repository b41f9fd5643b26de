package placement_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/algo/placement"
)

func TestRendezvousSharesEvenlyAndMovesOnlyTheKeysOfANodeThatLeaves(t *testing.T) {
	score := func(key, node string) uint64 { return placement.MD5Hash([]byte(key + "@" + node)) }
	loads := map[string]int{}
	for i := range 4000 {
		key := strconv.Itoa(i)
		before := placement.Rendezvous(key, []string{"a", "b", "c", "d"}, score)
		after := placement.Rendezvous(key, []string{"d", "c", "a"}, score)
		require.Equal(t, before == "b", before != after, key)
		loads[before]++
	}
	assert.InDeltaMapValues(t, map[string]int{"a": 1000, "b": 1000, "c": 1000, "d": 1000}, loads, 100)
}
