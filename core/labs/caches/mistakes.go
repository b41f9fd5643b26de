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
		if written := writes[i]; written != none && (!m.noMoveOnUpdate || !lru.has(written)) {
			lru.put(written)
		}
		if m.noMoveOnGet {
			hits[i] = lru.has(key)
		} else {
			hits[i] = lru.get(key)
		}
		if !hits[i] {
			lru.put(key)
		}
	}
	return hits, lru.sizes[queue]
}
