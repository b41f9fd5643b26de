package caches

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/labtest"
)

func TestTheDensePoliciesAgreeWithThePlainOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, v := someWorkload(t)
		capacity := v.Int("capacity") * rapid.SampledFrom([]int{1, 1, 5}).Draw(t, "scale")
		if capacity >= 100 { // where W-TinyLFU's window may have several places
			w = generate(v, 2000, 600)
		}
		for _, name := range policyNames {
			dense, plain := newDensePolicy(name, w, capacity), newShownCache(name, w, capacity)
			for i, key := range w.keys {
				if dense.request(key) != plain.request(i) {
					t.Fatalf("%s differs at request %d", name, i)
				}
			}
		}
	})
}

func TestWithRoomForEveryKeyOnlyFirstRequestsMiss(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, _ := someWorkload(t)
		for _, name := range policyNames {
			require.Equal(t, len(w.keys)-w.distinct, countHits(name, w, w.distinct), name)
		}
	})
}

func TestS3FIFOGetsThePublishedAlgorithmsHits(t *testing.T) {
	require.Equal(t, 2613, labtest.Run(t, Lab, nil).Int("policies", "s3fifo", "hits"))
}
