package caches

// policy is a cache that loads whatever it misses.
type policy interface {
	request(key int32) (hit bool)
	// contents lists what it holds, for the picture.
	contents() []held
}

// held is a key in a cache, with what the policy knows of it: the string "note.<note>", which may quote n.
type held struct {
	key  int32
	note string
	n    int
}

// policyNames ends with the one that no real cache can follow.
var policyNames = []string{"fifo", "lru", "lfu", "sieve", "s3fifo", "tinylfu", "optimal"}

func newPolicy(name string, w *workload, capacity int) policy {
	switch name {
	case "fifo":
		return &fifo{newLists(w.distinct, 1), capacity}
	case "lru":
		return newLRU(w.distinct, capacity)
	case "lfu":
		return &lfu{lists: newLists(w.distinct, 1), room: capacity}
	case "sieve":
		return newSieve(w.distinct, capacity)
	case "s3fifo":
		return newS3FIFO(w.distinct, capacity)
	case "tinylfu":
		return newTinyLFU(w.distinct, capacity)
	default:
		return newOptimal(w, capacity)
	}
}

func countHits(name string, w *workload, capacity int) (hits int) {
	cache := newPolicy(name, w, capacity)
	for _, key := range w.keys {
		if cache.request(key) {
			hits++
		}
	}
	return hits
}
