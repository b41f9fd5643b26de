package caches

// denseSieve is cache.Sieve for numbered keys.
type denseSieve struct {
	lists
	capacity int
	visited  []bool
	// hand rests on a key or, between the newest and the oldest, on the sentinel.
	hand int32
}

func newDenseSieve(keys, capacity int) *denseSieve {
	return &denseSieve{newLists(keys, 1), capacity, make([]bool, keys), int32(keys) + queue}
}

func (c *denseSieve) request(key int32) bool {
	if c.listOf(key) == queue {
		c.visited[key] = true
		return true
	}
	for c.sizes[queue] == c.capacity {
		at := c.underHand()
		c.hand = c.nodes[at].newer
		if !c.visited[at] {
			c.remove(at)
		}
		c.visited[at] = false
	}
	c.push(queue, key)
	return false
}

func (c *denseSieve) underHand() int32 {
	if c.hand >= c.keys {
		return c.oldest(queue)
	}
	return c.hand
}
