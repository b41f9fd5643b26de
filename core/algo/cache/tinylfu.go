package cache

import "container/list"

// TinyLFU is the policy W-TinyLFU: every new key gets into a small LRU window, a hundredth of the cache. The key that the
// window pushes out must then earn its place: it enters the main part only if it has been asked for more often than
// the key that it would replace. There it is on probation until a hit moves it to the protected four fifths.
type TinyLFU[K comparable, V any] struct {
	windowCapacity, mainCapacity int
	entries                      map[K]*tinyEntry[V]
	// Each part is a list of keys, the most recent in front.
	window, probation, protected *list.List
	sketch                       *Sketch
	hash                         func(K) uint64
}

type tinyEntry[V any] struct {
	value   V
	part    *list.List
	element *list.Element
}

// NewTinyLFU returns an empty cache with room for capacity keys. It counts requests in the sketch, by their keys' hashes.
// The usual sketch is NewSketch(capacity, 10*capacity).
func NewTinyLFU[K comparable, V any](capacity int, sketch *Sketch, hash func(K) uint64) *TinyLFU[K, V] {
	if capacity < 1 {
		panic("cache: the capacity must be at least 1")
	}
	windowCapacity := max(1, capacity/100)
	return &TinyLFU[K, V]{
		windowCapacity: windowCapacity,
		mainCapacity:   capacity - windowCapacity,
		entries:        map[K]*tinyEntry[V]{},
		window:         list.New(),
		probation:      list.New(),
		protected:      list.New(),
		sketch:         sketch,
		hash:           hash,
	}
}

// Get returns a key's value, if the key is held. The request is counted even if it is a miss.
func (c *TinyLFU[K, V]) Get(key K) (value V, hit bool) {
	c.sketch.Add(c.hash(key))
	entry, hit := c.entries[key]
	if !hit {
		return value, false
	}
	if entry.part == c.window {
		c.moveTo(c.window, key)
		return entry.value, true
	}
	c.moveTo(c.protected, key)
	if c.protected.Len() > c.mainCapacity*4/5 {
		c.moveTo(c.probation, c.oldest(c.protected))
	}
	return entry.value, true
}

// Put adds a key or updates it. An update counts as a hit. A new key is not counted, since the Get that missed it was.
func (c *TinyLFU[K, V]) Put(key K, value V) {
	if entry, held := c.entries[key]; held {
		entry.value = value
		c.Get(key)
		return
	}
	c.entries[key] = &tinyEntry[V]{value: value, part: c.window, element: c.window.PushFront(key)}
	if c.window.Len() > c.windowCapacity {
		c.offerToMain(c.oldest(c.window))
	}
}

// offerToMain puts a key on probation. If there is no room, it or the oldest there must go, and a tie goes against it.
func (c *TinyLFU[K, V]) offerToMain(candidate K) {
	c.moveTo(c.probation, candidate)
	if c.probation.Len()+c.protected.Len() <= c.mainCapacity {
		return
	}
	loser := c.oldest(c.probation)
	if c.Estimate(candidate) <= c.Estimate(loser) {
		loser = candidate
	}
	c.probation.Remove(c.entries[loser].element)
	delete(c.entries, loser)
}

func (c *TinyLFU[K, V]) moveTo(part *list.List, key K) {
	entry := c.entries[key]
	entry.part.Remove(entry.element)
	entry.part = part
	entry.element = part.PushFront(key)
}

func (c *TinyLFU[K, V]) oldest(part *list.List) K { return part.Back().Value.(K) }

// Estimate says about how often a key has been asked for lately, whether or not it is held.
func (c *TinyLFU[K, V]) Estimate(key K) int { return c.sketch.Estimate(c.hash(key)) }

// Keys lists the keys of each part, the most recent first.
func (c *TinyLFU[K, V]) Keys() (window, protected, probation []K) {
	keysOf := func(part *list.List) (keys []K) {
		for element := part.Front(); element != nil; element = element.Next() {
			keys = append(keys, element.Value.(K))
		}
		return keys
	}
	return keysOf(c.window), keysOf(c.protected), keysOf(c.probation)
}
