package caches

// First in, first out: keys leave in the order that they came, and a hit changes nothing.
type fifo struct {
	lists
	capacity int
}

// queue is the list of a policy that has only one.
const queue = 1

func (c *fifo) request(key int32) bool {
	if c.listOf(key) == queue {
		return true
	}
	if c.sizes[queue] == c.capacity {
		c.remove(c.oldest(queue))
	}
	c.push(queue, key)
	return false
}

func (c *fifo) contents() []held { return withLast(c.newestFirst(nil, queue, "plain"), "first_in") }

// withLast labels the last key of a queue.
func withLast(all []held, note string) []held {
	if len(all) > 0 {
		all[len(all)-1].note = note
	}
	return all
}
