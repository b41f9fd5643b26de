package caches

// denseLRU is cache.LRU for numbered keys.
type denseLRU struct {
	lists
	capacity int
}

func newDenseLRU(keys, capacity int) *denseLRU { return &denseLRU{newLists(keys, 1), capacity} }

func (c *denseLRU) has(key int32) bool { return c.listOf(key) == queue }

// get is a write too: it changes the list.
func (c *denseLRU) get(key int32) bool {
	if !c.has(key) {
		return false
	}
	c.push(queue, key)
	return true
}

// put adds a key or updates it. Either way it counts as a use.
func (c *denseLRU) put(key int32) {
	c.push(queue, key)
	if c.sizes[queue] > c.capacity {
		c.remove(c.oldest(queue))
	}
}

// request is a get, and after a miss a put. Either way the key ends up the newest.
func (c *denseLRU) request(key int32) bool {
	hit := c.has(key)
	c.put(key)
	return hit
}
