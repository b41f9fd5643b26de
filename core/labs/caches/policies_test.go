package caches

import (
	"slices"
	"testing"

	hashicorp "github.com/hashicorp/golang-lru/v2"
	theirSieve "github.com/scalalang2/golang-fifo/sieve"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labtest"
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

// agree holds a policy to a reference on every request.
func agree(t *rapid.T, name string, w *workload, capacity int, reference func(i int, key int32) bool) {
	cache := newPolicy(name, w, capacity)
	for i, key := range w.keys {
		if cache.request(key) != reference(i, key) {
			t.Fatalf("%s differs at request %d", name, i)
		}
	}
}

func TestLRUAgreesWithHashicorps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, v := someWorkload(t)
		theirs, err := hashicorp.New[int32, bool](v.Int("capacity"))
		require.NoError(t, err)
		request := func(_ int, key int32) bool {
			_, hit := theirs.Get(key)
			theirs.Add(key, true)
			return hit
		}
		agree(t, "lru", w, v.Int("capacity"), request)

		theirs.Purge()
		writes := drawWrites(v, w)
		hits, _ := slips[0].play(w, writes, v.Int("capacity"))
		for i, key := range w.keys {
			if writes[i] != none {
				theirs.Add(writes[i], true)
			}
			if request(i, key) != hits[i] {
				t.Fatalf("with writes, request %d differs", i)
			}
		}
	})
}

func TestSieveAgreesWithGolangFifo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, v := someWorkload(t)
		theirs := theirSieve.New[int32, bool](v.Int("capacity"), 0)
		agree(t, "sieve", w, v.Int("capacity"), func(_ int, key int32) bool {
			_, hit := theirs.Get(key)
			if !hit {
				theirs.Set(key, true)
			}
			return hit
		})
	})
}

// plainS3FIFO follows the rules of libCacheSim's S3FIFOv0 with slices, oldest first, and counts that have no cap.
type plainS3FIFO struct {
	capacity           int
	small, main, ghost []int32
	hits               map[int32]int
}

func (c *plainS3FIFO) request(_ int, key int32) bool {
	if slices.Contains(c.small, key) || slices.Contains(c.main, key) {
		c.hits[key]++
		return true
	}
	into := &c.small
	if at := slices.Index(c.ghost, key); at >= 0 {
		c.ghost, into = slices.Delete(c.ghost, at, at+1), &c.main
	}
	for len(c.small)+len(c.main) >= c.capacity {
		fromMain := len(c.main) > c.capacity-int(0.1*float64(c.capacity)) || len(c.small) == 0
		for evicted := false; !evicted && (fromMain || len(c.small) > 0); {
			evicted = c.passOldest(fromMain)
		}
	}
	*into, c.hits[key] = append(*into, key), 0
	return false
}

func (c *plainS3FIFO) passOldest(ofMain bool) (evicted bool) {
	if ofMain {
		key := c.main[0]
		c.main = c.main[1:]
		if c.hits[key] == 0 {
			return true
		}
		c.main, c.hits[key] = append(c.main, key), min(c.hits[key], 3)-1
		return false
	}
	key := c.small[0]
	c.small = c.small[1:]
	if c.hits[key] >= 2 {
		c.main, c.hits[key] = append(c.main, key), 0
		return false
	}
	c.ghost = append(c.ghost, key)
	c.ghost = c.ghost[max(0, len(c.ghost)-int(0.9*float64(c.capacity))):]
	return true
}

func TestS3FIFOIsThePublishedAlgorithm(t *testing.T) {
	require.Equal(t, 2613, labtest.Run(t, Lab, nil).Int("policies", "s3fifo", "hits"))
	rapid.Check(t, func(t *rapid.T) {
		w, v := someWorkload(t)
		plain := &plainS3FIFO{capacity: v.Int("capacity"), hits: map[int32]int{}}
		agree(t, "s3fifo", w, plain.capacity, plain.request)
	})
}

func TestFIFOLFUAndTheOptimumAgreeWithASearch(t *testing.T) {
	type entry struct{ key, came, used, uses int }
	rapid.Check(t, func(t *rapid.T) {
		w, v := someWorkload(t)
		for name, worth := range map[string]func(entry) int{
			"fifo": func(e entry) int { return e.came },
			"lfu":  func(e entry) int { return e.uses*len(w.keys) + e.used },
			"optimal": func(e entry) int {
				if wait := slices.Index(w.keys[e.used+1:], int32(e.key)); wait >= 0 {
					return -e.used - wait
				}
				return -len(w.keys)
			},
		} {
			var entries []entry
			var worths []int
			agree(t, name, w, v.Int("capacity"), func(i int, key int32) bool {
				at := slices.IndexFunc(entries, func(e entry) bool { return e.key == int(key) })
				hit := at >= 0
				if !hit {
					if at = len(entries); at < v.Int("capacity") {
						entries, worths = append(entries, entry{}), append(worths, 0)
					} else {
						at = slices.Index(worths, slices.Min(worths))
					}
					entries[at] = entry{key: int(key), came: i}
				}
				entries[at].used, entries[at].uses = i, entries[at].uses+1
				worths[at] = worth(entries[at])
				return hit
			})
		}
	})
}

func TestEveryPolicyHitsWhatItShowsAndNeverBeatsTheOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, v := someWorkload(t)
		capacity, name := v.Int("capacity"), rapid.SampledFrom(policyNames).Draw(t, "policy")
		require.LessOrEqual(t, countHits(name, w, capacity), countHits("optimal", w, capacity))
		require.Equal(t, len(w.keys)-w.distinct, countHits(name, w, w.distinct))
		cache, before := newPolicy(name, w, capacity), frame{}
		for i, key := range w.keys[:150] {
			after := frame{cache.request(key), cache.contents()}
			if after.hit != (before.find(key) != nil) || after.find(key) == nil || len(after.held) > capacity {
				t.Fatalf("request %d: %v, then %v", i, before, after)
			}
			before = after
		}
	})
}

func TestEachWorkloadHasItsLoser(t *testing.T) {
	for params, order := range map[string][2]string{
		"workload=zipf": {"fifo", "lru"}, "workload=scan": {"lru", "tinylfu"}, "workload=shifting": {"lfu", "lru"}, "workload=loop keys=51": {"lru", "tinylfu"},
	} {
		r := labtest.Run(t, Lab, labtest.Params(params))
		require.Less(t, r.Int("policies", order[0], "hits"), r.Int("policies", order[1], "hits"), params)
	}
}
