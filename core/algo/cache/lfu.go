package cache

import (
	"container/list"
	"maps"
	"slices"
)

// LFU is least frequently used, in constant time: list n holds the keys that have been used n times since they came in.
// A use moves a key up one list. The victim is the least recent key of the lowest list, and finding that list
// needs no search: it is 1 after every new key, and otherwise rises only when its last key moves up.
type LFU[K comparable, V any] struct {
	capacity int
	entries  map[K]*lfuEntry[V]
	byUses   map[int]*list.List // of keys, the most recent in front; none is empty
	lowest   int
}

type lfuEntry[V any] struct {
	value   V
	uses    int
	element *list.Element
}

// NewLFU returns an empty cache with room for capacity keys.
func NewLFU[K comparable, V any](capacity int) *LFU[K, V] {
	if capacity < 1 {
		panic("cache: the capacity must be at least 1")
	}
	return &LFU[K, V]{capacity: capacity, entries: map[K]*lfuEntry[V]{}, byUses: map[int]*list.List{}}
}

// Get returns a key's value, if the key is held, and counts a use.
func (c *LFU[K, V]) Get(key K) (value V, hit bool) {
	entry, hit := c.entries[key]
	if !hit {
		return value, false
	}
	c.unlink(entry)
	if c.byUses[c.lowest] == nil {
		c.lowest++
	}
	entry.uses++
	c.link(key, entry)
	return entry.value, true
}

// Put adds a key or updates it. Either way it counts as a use.
func (c *LFU[K, V]) Put(key K, value V) {
	if entry, held := c.entries[key]; held {
		entry.value = value
		c.Get(key)
		return
	}
	if len(c.entries) == c.capacity {
		victim := c.byUses[c.lowest].Back().Value.(K)
		c.unlink(c.entries[victim])
		delete(c.entries, victim)
	}
	entry := &lfuEntry[V]{value: value, uses: 1}
	c.entries[key] = entry
	c.link(key, entry)
	c.lowest = 1
}

func (c *LFU[K, V]) link(key K, entry *lfuEntry[V]) {
	if c.byUses[entry.uses] == nil {
		c.byUses[entry.uses] = list.New()
	}
	entry.element = c.byUses[entry.uses].PushFront(key)
}

func (c *LFU[K, V]) unlink(entry *lfuEntry[V]) {
	peers := c.byUses[entry.uses]
	peers.Remove(entry.element)
	if peers.Len() == 0 {
		delete(c.byUses, entry.uses)
	}
}

// Keys lists the keys, the most used first, and among equals the most recent.
func (c *LFU[K, V]) Keys() []K {
	var keys []K
	for _, uses := range slices.Backward(slices.Sorted(maps.Keys(c.byUses))) {
		for element := c.byUses[uses].Front(); element != nil; element = element.Next() {
			keys = append(keys, element.Value.(K))
		}
	}
	return keys
}

// Uses says how often a key has been used since it came in.
func (c *LFU[K, V]) Uses(key K) int {
	if entry, held := c.entries[key]; held {
		return entry.uses
	}
	return 0
}
