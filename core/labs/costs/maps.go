package costs

import (
	"recount/core/algo/hashmap"
	"recount/core/lab"
	"recount/core/random"
)

// A keySet is a map whose values are of no interest.
type keySet = hashmap.Map[int32, struct{}]

var hashNames = []string{"bad", "good", "constant", "high_bits", "unspread"}

// hashes are a key's hashCode followed by the map's spreading. Every one of them is legal.
var hashes = map[string]func(key int32) int32{
	"good": func(key int32) int32 { return hashmap.Spread(scrambled(key)) },
	// Only a field with four values, such as the order's warehouse, goes into the hash.
	"bad":       func(key int32) int32 { return hashmap.Spread(1 + scrambled(key)&3*3) },
	"constant":  func(int32) int32 { return hashmap.Spread(7) },
	"high_bits": func(key int32) int32 { return hashmap.Spread(key << 16) },
	"unspread":  func(key int32) int32 { return key << 16 },
}

func scrambled(key int32) int32 { return int32(random.Mix(uint64(key))) }

// filled returns a map that holds the first keys.
func filled(v lab.Values, hash string, loadFactor float64, keys int) *keySet {
	set := hashmap.New[int32, struct{}](hashes[hash], loadFactor)
	set.Reserve(keys)
	first := firstKey(v)
	for i := range int32(keys) {
		set.Put(first+i, struct{}{})
	}
	return set
}

// A census is how a map is laid out, and what it costs to get each of its keys once.
type census struct {
	slots, used, longest, trees int
	// visits is the entries that all the gets look at, and worst the most for one.
	visits, worst int
	// listVisits is what visits would be without trees.
	listVisits int
}

func takeCensus(set *keySet) census {
	c := census{slots: len(set.Slots())}
	for slot, first := range set.Slots() {
		if first == hashmap.None {
			continue
		}
		keys := set.KeysIn(slot)
		asList := keys * (keys + 1) / 2
		c.used++
		c.longest = max(c.longest, keys)
		c.listVisits += asList
		if set.Entry(first).InTree {
			c.trees++
			c.countTree(set, first, 1)
		} else {
			c.visits += asList
			c.worst = max(c.worst, keys)
		}
	}
	return c
}

// countTree counts the gets of the keys under a tree's entry, which a get reaches by looking at depth keys.
func (c *census) countTree(set *keySet, at hashmap.Ref, depth int) {
	c.visits += depth
	c.worst = max(c.worst, depth)
	for _, child := range set.Entry(at).Child {
		if child != hashmap.None {
			c.countTree(set, child, depth+1)
		}
	}
}
