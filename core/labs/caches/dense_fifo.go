package caches

// denseFIFO is cache.FIFO for numbered keys.
type denseFIFO struct {
	lists
	capacity int
}

func (c *denseFIFO) request(key int32) bool {
	if c.listOf(key) == queue {
		return true
	}
	if c.sizes[queue] == c.capacity {
		c.remove(c.oldest(queue))
	}
	c.push(queue, key)
	return false
}
