// Package cache has six eviction policies, and the optimum that they are measured against.
// None is safe for use by several goroutines: in most of them even Get is a write.
package cache

// A Cache holds a limited number of values, and decides which to forget.
type Cache[K comparable, V any] interface {
	// Get returns a key's value, if the key is held.
	Get(key K) (value V, hit bool)
	// Put adds a key or updates it. Adding to a full cache evicts another key.
	Put(key K, value V)
}
