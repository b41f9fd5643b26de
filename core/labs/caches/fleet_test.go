package caches

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// inTimeOrder runs all the pods together, and applies each write to every copy as it happens.
func inTimeOrder(f *fleet, byPod [][]int32, writes []int32, r rule) (t tally) {
	type entry struct {
		key             int32
		clock, outdated int
		invalid         bool
	}
	caches := make([][]*entry, len(byPod))
	for now, key := range f.keys {
		for pod, cache := range caches {
			for _, e := range cache {
				if e.key == writes[now] {
					e.invalid = e.invalid || r.shared || r.told && f.reaches(int32(now), pod)
					if e.outdated == none {
						e.outdated = now
					}
				}
			}
		}
		pod := slices.IndexFunc(byPod, func(requests []int32) bool { return slices.Contains(requests, int32(now)) })
		cache := slices.DeleteFunc(caches[pod], func(e *entry) bool { return r.swept && now-e.clock >= f.ttl })
		e := &entry{key: key, clock: now, outdated: none}
		if at := slices.IndexFunc(cache, func(e *entry) bool { return e.key == key }); at >= 0 {
			if old := cache[at]; old.invalid || r.expires && now-old.clock >= f.ttl {
				t.reloads++
			} else {
				e = old
				t.hits++
			}
			cache = slices.Delete(cache, at, at+1)
		}
		if r.renewed {
			e.clock = now
		}
		if e.outdated != none {
			t.stale++
			t.oldest = max(t.oldest, now-e.outdated)
		}
		cache = append(cache, e)
		caches[pod] = cache[max(0, len(cache)-f.capacity):]
	}
	return t
}

func TestPodByPodAgreesWithTimeOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, v := someWorkload(t)
		writes := drawWrites(v, w)
		f := newFleet(v, w, writes)
		r := rapid.SampledFrom(slices.Concat(ttlRules, podRules)).Draw(t, "rule")
		got := f.serve(f.revisits(f.byPod, r.swept), r, func(int32) {})
		require.Equal(t, inTimeOrder(f, f.byPod, writes, r), got)
		if r.expires && !r.renewed {
			require.Less(t, got.oldest, f.ttl)
		}
		if r.shared || r.told && f.lossShare == 0 {
			require.Zero(t, got.stale)
		}
	})
}
