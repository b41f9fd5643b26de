package placement_test

import (
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/algo/placement"
)

func TestARingAgreesWithAWalkOverEveryPoint(t *testing.T) {
	position := func(name string) uint32 { return uint32(placement.MD5Hash([]byte(name)) >> 32) }
	rapid.Check(t, func(t *rapid.T) {
		virtualNodes := rapid.IntRange(1, 5).Draw(t, "virtual")
		ring := placement.NewRing(virtualNodes, placement.MD5Hash)
		present := map[string]bool{}
		for _, node := range rapid.SliceOf(rapid.SampledFrom([]string{"a", "b", "c", "d"})).Draw(t, "toggled") {
			if present[node] {
				ring.Remove(node)
				delete(present, node)
			} else {
				ring.Add(node)
				present[node] = true
			}
		}
		// A key named like a point stands exactly on it.
		for _, key := range []string{rapid.String().Draw(t, "key"), "a#0"} {
			want, nearest := "", uint32(math.MaxUint32)
			for node := range present {
				for i := range virtualNodes {
					if ahead := position(node+"#"+strconv.Itoa(i)) - position(key); ahead <= nearest {
						want, nearest = node, ahead
					}
				}
			}
			owner, ok := ring.Owner(key)
			assert.Equal(t, want, owner)
			assert.Equal(t, len(present) > 0, ok)
		}
	})
}

func TestNodesInOneSpotAreOrderedByName(t *testing.T) {
	for _, nodes := range [][]string{{"a", "b"}, {"b", "a"}} {
		ring := placement.NewRing(3, func([]byte) uint64 { return 0 })
		for _, node := range nodes {
			ring.Add(node)
		}
		owner, _ := ring.Owner("key")
		assert.Equal(t, "a", owner)
	}
}
