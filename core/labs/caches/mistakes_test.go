package caches

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/cache"
	"recount/core/labtest"
)

func TestEveryMistakeShowsAndCanHide(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for _, m := range mistakes[1:] {
		assert.Positive(t, r.Int("mistakes", m.id, "differs"), m.id)
	}
	assert.Equal(t, 51, r.Int("mistakes", "one_over", "most_held"))
	r = labtest.Run(t, Lab, labtest.Params("writes=0"))
	assert.Equal(t, r.Int("policies", "fifo", "hits"), r.Int("mistakes", "no_get_reorder", "hits"))
	assert.Contains(t, labtest.Finding(r, "mistakes"), "would not notice “No reordering on update”")
	assert.Zero(t, labtest.Run(t, Lab, labtest.Params("capacity=1")).Int("mistakes", "one_short", "hits"))
}

func TestWithoutAMistakeItIsThePlainLRU(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, v := someWorkload(t)
		writes := drawWrites(v, w)
		hits, _ := mistakes[0].play(w, writes, v.Int("capacity"))
		plain := cache.NewLRU[int32, noValue](v.Int("capacity"))
		for i, key := range w.keys {
			if writes[i] != none {
				plain.Put(writes[i], noValue{})
			}
			require.Equal(t, getOrLoad(plain, key), hits[i], "request %d", i)
		}
	})
}
