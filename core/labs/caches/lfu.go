package caches

// Least frequently used, in constant time: list n holds the keys that have been used n times since they came in.
// A hit moves a key up one list. The victim is the least recent key of the lowest list, and finding that list
// needs no search: it is 1 after every miss, and otherwise rises only when its last key moves up.
type lfu struct {
	lists
	room   int
	lowest int32
}

func (c *lfu) request(key int32) bool {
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

func (c *lfu) contents() (all []held) {
	for uses := len(c.sizes) - 1; uses > 0; uses-- {
		all = c.newestFirst(all, int32(uses), "uses")
	}
	for i := range all {
		all[i].n = int(c.listOf(all[i].key))
	}
	return all
}
