package caches

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/cache"
	"recount/core/lab"
)

func someValues(t *rapid.T) lab.Values {
	whole := func(name string, least, most int) string {
		return lab.Number(rapid.IntRange(least, most).Draw(t, name))
	}
	v, err := Lab.Check(lab.Params{
		"seed": whole("seed", 0, 1000), "workload": rapid.SampledFrom(Lab.Param("workload").Options).Draw(t, "workload"),
		"keys": whole("keys", 1, 90), "capacity": whole("capacity", 1, 45), "writes": whole("writes", 0, 60),
		"pods": whole("pods", 1, 5), "ttl": whole("ttl", 1, 80), "rate": whole("rate", 1, 2), "lost_messages": whole("lost", 0, 90),
	})
	require.NoError(t, err)
	return v
}

func someWorkload(t *rapid.T) (*workload, lab.Values) {
	v := someValues(t)
	return generate(v, 500, v.Int("keys")), v
}

func TestNextUsesAgreeWithThePlainOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, _ := someWorkload(t)
		require.True(t, slices.EqualFunc(cache.NextUses(w.keys), w.nextUse, func(a int, b int32) bool { return a == int(b) }))
	})
}
