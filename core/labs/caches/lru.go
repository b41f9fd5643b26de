package caches

// Least recently used: every use moves a key to the new end of a linked list, and the key at the old end leaves.
// The map finds a key's node without a search, and the links move it without shifting the others.
type lru struct {
	lists
	capacity int
}

func newLRU(keys, capacity int) *lru { return &lru{newLists(keys, 1), capacity} }

func (c *lru) has(key int32) bool { return c.listOf(key) == queue }

// get is a write too: it changes the list.
func (c *lru) get(key int32) bool {
	if !c.has(key) {
		return false
	}
	c.push(queue, key)
	return true
}

// put adds a key or updates it. Either way it counts as a use.
func (c *lru) put(key int32) {
	c.push(queue, key)
	if c.sizes[queue] > c.capacity {
		c.remove(c.oldest(queue))
	}
}

// request is a get, and after a miss a put. Either way the key ends up the newest.
func (c *lru) request(key int32) bool {
	hit := c.has(key)
	c.put(key)
	return hit
}

func (c *lru) contents() []held { return withLast(c.newestFirst(nil, queue, "plain"), "least_recent") }
