package caches

// SIEVE: a hit only marks its key as visited, and nothing ever moves. To make room, a hand walks from the old end
// towards the new, clearing marks, and takes the first key that has none. Next time it goes on from there, so a
// newcomer that is not asked for again goes quickly, while the survivors behind the hand are left in peace.
type sieve struct {
	lists
	capacity int
	visited  []bool
	// hand rests on a key or, between the newest and the oldest, on the sentinel.
	hand int32
}

func newSieve(keys, capacity int) *sieve {
	return &sieve{newLists(keys, 1), capacity, make([]bool, keys), int32(keys) + queue}
}

func (c *sieve) request(key int32) bool {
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

func (c *sieve) underHand() int32 {
	if c.hand >= c.keys {
		return c.oldest(queue)
	}
	return c.hand
}

func (c *sieve) contents() []held {
	all := c.newestFirst(nil, queue, "plain")
	for i, h := range all {
		if c.visited[h.key] {
			all[i].note = "visited"
		}
		if h.key == c.underHand() {
			all[i].note += "_hand"
		}
	}
	return all
}
