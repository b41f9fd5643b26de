package caches

import (
	"recount/core/algo/cache"
	"recount/core/random"
)

// policyNames ends with the one that no real cache can follow.
var policyNames = []string{"fifo", "lru", "lfu", "sieve", "s3fifo", "tinylfu", "optimal"}

// A densePolicy answers requests as its namesake in package cache does, and loads whatever it misses. It holds no values,
// and its keys are small numbers, so slices stand in for maps. That lets all seven run a million requests in a second.
type densePolicy interface {
	request(key int32) (hit bool)
}

func newDensePolicy(name string, w *workload, capacity int) densePolicy {
	switch name {
	case "fifo":
		return &denseFIFO{newLists(w.distinct, 1), capacity}
	case "lru":
		return newDenseLRU(w.distinct, capacity)
	case "lfu":
		return &denseLFU{lists: newLists(w.distinct, 1), room: capacity}
	case "sieve":
		return newDenseSieve(w.distinct, capacity)
	case "s3fifo":
		return newDenseS3FIFO(w.distinct, capacity)
	case "tinylfu":
		return newDenseTinyLFU(w.distinct, capacity)
	default:
		return newDenseOptimal(w, capacity)
	}
}

func countHits(name string, w *workload, capacity int) int {
	return hitsOn(newDensePolicy(name, w, capacity), w.keys)
}

func hitsOn(policy densePolicy, keys []int32) (hits int) {
	for _, key := range keys {
		hit := policy.request(key)
		if hit {
			hits++
		}
	}
	return hits
}

// newSketch makes W-TinyLFU's sketch, no larger than the workload's keys can use.
func newSketch(keys, capacity int) *cache.Sketch {
	return cache.NewSketch(min(capacity, keys), 10*capacity)
}

func hashKey(key int32) uint64 { return random.Mix(uint64(key)) }
