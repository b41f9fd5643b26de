package costs

import (
	"recount/core/lab"
	"recount/core/random"
)

var hashNames = []string{"bad", "good", "constant", "high_bits", "unspread"}

// hashes are a key's hashCode followed by the map's spreading. Every one of them is legal.
var hashes = map[string]func(key int32) int32{
	"good": func(key int32) int32 { return spread(scrambled(key)) },
	// Only a field with four values, such as the order's warehouse, goes into the hash.
	"bad":       func(key int32) int32 { return spread(1 + scrambled(key)&3*3) },
	"constant":  func(int32) int32 { return spread(7) },
	"high_bits": func(key int32) int32 { return spread(key << 16) },
	"unspread":  func(key int32) int32 { return key << 16 },
}

func scrambled(key int32) int32 { return int32(random.Mix(uint64(key))) }

// firstKey is where the keys start. They are consecutive order numbers.
func firstKey(v lab.Values) int32 {
	return int32(random.New(v.Int("seed"), keyStream).Between(1000, 8999))
}

// filled returns a map that holds the first keys.
func filled(v lab.Values, hash string, keys int) *hashMap {
	m, first := newHashMap(hashes[hash], v.Float("load_factor"), keys), firstKey(v)
	for i := range int32(keys) {
		m.put(first + i)
	}
	return m
}
