package caches

// denseLFU is cache.LFU for numbered keys.
type denseLFU struct {
	lists
	room   int
	lowest int32
}

func (c *denseLFU) request(key int32) bool {
	uses := c.listOf(key)
	if uses == 0 {
		if c.room == 0 {
			c.remove(c.oldest(c.lowest))
		} else {
			c.room--
		}
		c.push(1, key)
		c.lowest = 1
		return false
	}
	if int(uses)+1 == len(c.sizes) {
		c.addList()
	}
	c.push(uses+1, key)
	if c.sizes[c.lowest] == 0 {
		c.lowest++
	}
	return true
}
