package hashing

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/algo/placement"
)

func TestTheDenseRingAgreesWithThePlainOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hash := hashFuncs[rapid.IntRange(0, len(hashFuncs)-1).Draw(t, "hash")].hash
		virtualNodes := rapid.IntRange(1, 40).Draw(t, "virtual")
		// Up to nine, the nodes' names and numbers are in the same order, and so settle a tie alike.
		present := append(rapid.SliceOfN(rapid.Bool(), 0, 8).Draw(t, "present"), true)
		name := func(n int) string { return "cache-" + strconv.Itoa(n+1) }

		dense := newDenseRing(hash, "cache-", len(present), virtualNodes).only(present)
		plain := placement.NewRing(virtualNodes, hash)
		var keys []string
		for n := range present {
			if present[n] {
				plain.Add(name(n))
			}
			keys = append(keys, name(n)+"#0") // exactly on a point
		}
		for _, key := range append(keys, rapid.SliceOfN(rapid.String(), 30, 30).Draw(t, "keys")...) {
			want, _ := plain.Owner(key)
			assert.Equal(t, want, name(dense.owner(position(hash([]byte(key))))), key)
		}
	})
}
