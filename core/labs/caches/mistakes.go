package caches

// A mistake is an LRU cache as it is often written in a hurry. Each still returns the right value for every key.
type mistake struct {
	id                          string
	noMoveOnGet, noMoveOnUpdate bool
	extraRoom                   int
}

// mistakes begins with the cache that makes none.
var mistakes = []mistake{
	{id: "correct"},
	{id: "no_get_reorder", noMoveOnGet: true},
	{id: "no_update_reorder", noMoveOnUpdate: true},
	{id: "one_short", extraRoom: -1},
	{id: "one_over", extraRoom: 1},
}

// play puts every write and gets every request. It returns which requests were hits, and how many keys are held at the end.
// A dense LRU is the LRU of package cache, with numbers for keys and no values.
func (m mistake) play(w *workload, writes []int32, capacity int) (hits []bool, size int) {
	lru := newDenseLRU(w.distinct, capacity+m.extraRoom)
	hits = make([]bool, len(w.keys))
	for i, key := range w.keys {
		if writes[i] != none {
			m.write(lru, writes[i])
		}
		hits[i] = m.read(lru, key)
	}
	return hits, lru.sizes[queue]
}

func (m mistake) write(lru *denseLRU, key int32) {
	if !m.noMoveOnUpdate || !lru.has(key) {
		lru.put(key)
	}
}

// read loads the key if it is missing.
func (m mistake) read(lru *denseLRU, key int32) (hit bool) {
	if m.noMoveOnGet {
		hit = lru.has(key)
	} else {
		hit = lru.get(key)
	}
	if !hit {
		lru.put(key)
	}
	return hit
}
