package costs

import "recount/core/algo/hashmap"

// An entry holds a reference to its key, and the hash that the key had at the put. Change the key, and the map
// is not told: the entry stays where the old hash put it, and every search starts from the new one.

// renumbering is added to a key that changes. It is past every other key.
const renumbering = 2_000_000

// A search is a get of every key, and a second put of those not found, as by a caller who misses them.
type search struct{ found, sizeAfter int }

// changeKeys changes the first keys of a map in place.
func changeKeys(set *keySet, keys int) {
	for i := range hashmap.Ref(keys) {
		set.Entry(i + 1).Key += renumbering
	}
}

func searchAll(set *keySet) search {
	found := 0
	for i := range hashmap.Ref(set.Len()) {
		key := set.Entry(i + 1).Key
		if _, ok := set.Get(key); ok {
			found++
		} else {
			set.Put(key, struct{}{})
		}
	}
	return search{found: found, sizeAfter: set.Len()}
}
