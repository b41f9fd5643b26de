package cache

import "container/list"

// LRU is least recently used: every use moves a key to the front of a linked list, and the key at the back leaves.
// The map finds a key's element without a search, and the links move it without shifting the others.
type LRU[K comparable, V any] struct {
	capacity int
	elements map[K]*list.Element
	order    *list.List
}

// An entry keeps its key, so that the back of the list can be deleted from the map.
type lruEntry[K comparable, V any] struct {
	key   K
	value V
}

// NewLRU returns an empty cache with room for capacity keys.
func NewLRU[K comparable, V any](capacity int) *LRU[K, V] {
	if capacity < 1 {
		panic("cache: the capacity must be at least 1")
	}
	return &LRU[K, V]{capacity: capacity, elements: map[K]*list.Element{}, order: list.New()}
}

// Get returns a key's value, if the key is held. It is a write too: it changes the list.
func (c *LRU[K, V]) Get(key K) (value V, hit bool) {
	element, hit := c.elements[key]
	if !hit {
		return value, false
	}
	c.order.MoveToFront(element)
	return element.Value.(lruEntry[K, V]).value, true
}

// Put adds a key or updates it. Either way it counts as a use.
func (c *LRU[K, V]) Put(key K, value V) {
	entry := lruEntry[K, V]{key, value}
	if element, held := c.elements[key]; held {
		element.Value = entry
		c.order.MoveToFront(element)
		return
	}
	c.elements[key] = c.order.PushFront(entry)
	if c.order.Len() > c.capacity {
		victim := c.order.Remove(c.order.Back()).(lruEntry[K, V])
		delete(c.elements, victim.key)
	}
}

// Keys lists the keys, the most recently used first.
func (c *LRU[K, V]) Keys() []K {
	var keys []K
	for element := c.order.Front(); element != nil; element = element.Next() {
		keys = append(keys, element.Value.(lruEntry[K, V]).key)
	}
	return keys
}
