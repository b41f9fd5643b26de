package placement_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/algo/placement"
)

func TestJumpGivesThePublishedBuckets(t *testing.T) {
	for key, bucket := range []int{0, 55, 62, 8, 45, 59} {
		assert.Equal(t, bucket, placement.Jump(uint64(key), 100))
	}
}

func TestAKeyJumpsOnlyToTheNewBucket(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := rapid.Uint64().Draw(t, "key")
		buckets := rapid.IntRange(1, 1000).Draw(t, "buckets")
		before := placement.Jump(key, buckets)
		assert.Less(t, before, buckets)
		assert.Contains(t, []int{before, buckets}, placement.Jump(key, buckets+1))
	})
}
