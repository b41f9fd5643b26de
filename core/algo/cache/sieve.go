package cache

import "container/list"

// Sieve is the policy SIEVE: a hit only marks its key as visited, and nothing ever moves. To make room, a hand walks from
// the old end towards the new, clearing marks, and takes the first key that has none. Next time it goes on from there,
// so a newcomer that is not asked for again goes quickly, while the survivors behind the hand are left in peace.
type Sieve[K comparable, V any] struct {
	capacity int
	entries  map[K]*sieveEntry[V]
	queue    *list.List    // of keys, the newest in front
	hand     *list.Element // nil until it starts, and when it has passed the newest
}

type sieveEntry[V any] struct {
	value   V
	visited bool
}

// NewSieve returns an empty cache with room for capacity keys.
func NewSieve[K comparable, V any](capacity int) *Sieve[K, V] {
	if capacity < 1 {
		panic("cache: the capacity must be at least 1")
	}
	return &Sieve[K, V]{capacity: capacity, entries: map[K]*sieveEntry[V]{}, queue: list.New()}
}

// Get returns a key's value, if the key is held, and marks it.
func (c *Sieve[K, V]) Get(key K) (value V, hit bool) {
	entry, hit := c.entries[key]
	if !hit {
		return value, false
	}
	entry.visited = true
	return entry.value, true
}

// Put adds a key, or updates and marks it.
func (c *Sieve[K, V]) Put(key K, value V) {
	if entry, held := c.entries[key]; held {
		entry.value = value
		entry.visited = true
		return
	}
	for len(c.entries) == c.capacity {
		c.moveHand()
	}
	c.entries[key] = &sieveEntry[V]{value: value}
	c.queue.PushFront(key)
}

// moveHand passes one key, and takes away its mark or else the key itself.
func (c *Sieve[K, V]) moveHand() {
	element := c.underHand()
	c.hand = element.Prev()
	key := element.Value.(K)
	if c.entries[key].visited {
		c.entries[key].visited = false
		return
	}
	c.queue.Remove(element)
	delete(c.entries, key)
}

func (c *Sieve[K, V]) underHand() *list.Element {
	if c.hand == nil {
		return c.queue.Back()
	}
	return c.hand
}

// Keys lists the keys, newest first.
func (c *Sieve[K, V]) Keys() []K {
	var keys []K
	for element := c.queue.Front(); element != nil; element = element.Next() {
		keys = append(keys, element.Value.(K))
	}
	return keys
}

// Visited says whether a key is marked.
func (c *Sieve[K, V]) Visited(key K) bool {
	entry, held := c.entries[key]
	return held && entry.visited
}

// HandIsOn says whether a key is the next that the hand will look at.
func (c *Sieve[K, V]) HandIsOn(key K) bool {
	return c.queue.Len() > 0 && c.underHand().Value.(K) == key
}
