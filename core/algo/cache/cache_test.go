package cache

import (
	"maps"
	"slices"
	"testing"

	hashicorp "github.com/hashicorp/golang-lru/v2"
	theirSieve "github.com/scalalang2/golang-fifo/sieve"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/random"
)

// someRequests favours the low keys, so that some are hit often and others seldom.
func someRequests(t *rapid.T) (keys []int, capacity int) {
	dice := random.New(rapid.IntRange(0, 1_000_000).Draw(t, "seed"), 0)
	catalogue := rapid.IntRange(1, 90).Draw(t, "keys")
	for range 500 {
		keys = append(keys, dice.Intn(1+dice.Intn(catalogue)))
	}
	return keys, rapid.IntRange(1, 45).Draw(t, "capacity")
}

func policies(capacity int) map[string]Cache[int, int] {
	hash := func(key int) uint64 { return random.Mix(uint64(key)) }
	return map[string]Cache[int, int]{
		"fifo":    NewFIFO[int, int](capacity),
		"lru":     NewLRU[int, int](capacity),
		"lfu":     NewLFU[int, int](capacity),
		"sieve":   NewSieve[int, int](capacity),
		"s3fifo":  NewS3FIFO[int, int](capacity),
		"tinylfu": NewTinyLFU[int, int](capacity, NewSketch(capacity, 10*capacity), hash),
	}
}

func request(c Cache[int, int], key int) bool {
	_, hit := c.Get(key)
	if !hit {
		c.Put(key, 0)
	}
	return hit
}

// outcomes says which requests are hits.
func outcomes(name string, capacity int, keys []int) []bool {
	hits := make([]bool, len(keys))
	policy, optimal := policies(capacity)[name], NewOptimal[int](capacity)
	for i, nextUse := range NextUses(keys) {
		if name == "optimal" {
			hits[i] = optimal.Request(keys[i], nextUse)
		} else {
			hits[i] = request(policy, keys[i])
		}
	}
	return hits
}

func misses(name string, capacity int, keys []int) int {
	return len(slices.DeleteFunc(outcomes(name, capacity, keys), func(hit bool) bool { return hit }))
}

func TestTextbookFigures(t *testing.T) {
	keys := []int{7, 0, 1, 2, 0, 3, 0, 4, 2, 3, 0, 3, 2, 1, 2, 0, 1, 7, 0, 1}
	for name, want := range map[string]int{"fifo": 15, "lru": 12, "optimal": 9} {
		assert.Equal(t, want, misses(name, 3, keys), name)
	}
	anomaly := []int{1, 2, 3, 4, 1, 2, 5, 1, 2, 3, 4, 5}
	assert.Equal(t, 9, misses("fifo", 3, anomaly))
	assert.Equal(t, 10, misses("fifo", 4, anomaly))
}

func TestNoPolicyBeatsTheOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys, capacity := someRequests(t)
		for name := range policies(capacity) {
			require.GreaterOrEqual(t, misses(name, capacity, keys), misses("optimal", capacity, keys), name)
		}
	})
}

func TestEveryPolicyFillsItsRoomWithTheLatestValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys, capacity := someRequests(t)
		for name, c := range policies(capacity) {
			latest := map[int]int{}
			for i, key := range keys {
				c.Put(key, i)
				latest[key] = i
				c.Get(keys[i/2])
			}
			held := 0
			for key, want := range latest {
				if value, hit := c.Get(key); hit {
					require.Equal(t, want, value, name)
					held++
				}
			}
			require.Equal(t, min(capacity, len(latest)), held, name)
		}
	})
}

func TestACacheWithNoRoomIsRefused(t *testing.T) {
	assert.Panics(t, func() { NewFIFO[int, int](0) })
	assert.Panics(t, func() { NewLRU[int, int](0) })
	assert.Panics(t, func() { NewLFU[int, int](0) })
	assert.Panics(t, func() { NewSieve[int, int](0) })
	assert.Panics(t, func() { NewS3FIFO[int, int](0) })
	assert.Panics(t, func() { NewTinyLFU[int, int](0, NewSketch(1, 1), nil) })
	assert.Panics(t, func() { NewOptimal[int](0) })
}

// resident is all that a search for the victim may know of a key.
type resident struct{ key, came, used, uses int }

// bySearch says which requests are hits if the key of least worth is always the one to leave.
func bySearch(keys []int, capacity int, worth func(resident) int) (hits []bool) {
	held := map[int]resident{}
	for i, key := range keys {
		r, hit := held[key]
		if !hit {
			r = resident{key: key, came: i}
			if len(held) == capacity {
				victim := slices.MinFunc(slices.Collect(maps.Values(held)), func(a, b resident) int { return worth(a) - worth(b) })
				delete(held, victim.key)
			}
		}
		r.used = i
		r.uses++
		held[key] = r
		hits = append(hits, hit)
	}
	return hits
}

func TestFIFOLFUAndTheOptimumAgreeWithASearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys, capacity := someRequests(t)
		for name, worth := range map[string]func(resident) int{
			"fifo": func(r resident) int { return r.came },
			"lfu":  func(r resident) int { return r.uses*len(keys) + r.used },
			"optimal": func(r resident) int {
				if wait := slices.Index(keys[r.used+1:], r.key); wait >= 0 {
					return -r.used - wait
				}
				return -len(keys)
			},
		} {
			require.Equal(t, bySearch(keys, capacity, worth), outcomes(name, capacity, keys), name)
		}
	})
}

// agreeWithPeer holds a cache to another's answers, with an update after every third request.
func agreeWithPeer(t *rapid.T, keys []int, ours Cache[int, int], get func(int) (int, bool), put func(key, value int)) {
	for i, key := range keys {
		got, hit := ours.Get(key)
		want, theirHit := get(key)
		if got != want || hit != theirHit {
			t.Fatalf("request %d gives %d, %t, and not %d, %t", i, got, hit, want, theirHit)
		}
		if !hit {
			ours.Put(key, i)
			put(key, i)
		}
		if i%3 == 0 {
			ours.Put(keys[i/2], -i)
			put(keys[i/2], -i)
		}
	}
}

func TestLRUAgreesWithHashicorps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys, capacity := someRequests(t)
		theirs, err := hashicorp.New[int, int](capacity)
		require.NoError(t, err)
		agreeWithPeer(t, keys, NewLRU[int, int](capacity), theirs.Get, func(key, value int) { theirs.Add(key, value) })
	})
}

func TestSieveAgreesWithGolangFifo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys, capacity := someRequests(t)
		theirs := theirSieve.New[int, int](capacity, 0)
		agreeWithPeer(t, keys, NewSieve[int, int](capacity), theirs.Get, theirs.Set)
	})
}
