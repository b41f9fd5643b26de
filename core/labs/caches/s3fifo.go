package caches

// S3-FIFO: three FIFO queues. A new key is on trial in a small one, a tenth of the cache. If it has had two hits
// when it reaches the end, it moves to the main queue, and its count starts afresh. If not, it leaves, and only its
// name is kept, in a ghost queue; a key that comes back while it is a ghost skips the trial. In the main queue each
// hit, up to three, buys one more lap. This is the version that its authors measured for their paper (SOSP 2023).
type s3fifo struct {
	lists
	capacity, mainCapacity, ghostCapacity int
	hits                                  []uint8
}

const (
	smallQueue = 1 + iota
	mainQueue
	ghostQueue
)

func newS3FIFO(keys, capacity int) *s3fifo {
	return &s3fifo{
		lists: newLists(keys, 3), hits: make([]uint8, keys),
		capacity: capacity, mainCapacity: capacity - capacity/10, ghostCapacity: capacity * 9 / 10,
	}
}

func (c *s3fifo) request(key int32) bool {
	destination := int32(smallQueue)
	switch c.listOf(key) {
	case smallQueue, mainQueue:
		c.hits[key] = min(c.hits[key]+1, 3)
		return true
	case ghostQueue:
		c.remove(key)
		destination = mainQueue
	}
	for c.sizes[smallQueue]+c.sizes[mainQueue] == c.capacity {
		if c.sizes[mainQueue] > c.mainCapacity || c.sizes[smallQueue] == 0 {
			c.evictFromMain()
		} else {
			c.evictFromSmall()
		}
	}
	c.hits[key] = 0
	c.push(destination, key)
	return false
}

// evictFromSmall frees no room if every key there has passed its trial.
func (c *s3fifo) evictFromSmall() {
	for c.sizes[smallQueue] > 0 {
		key := c.oldest(smallQueue)
		if c.hits[key] < 2 {
			c.makeGhost(key)
			return
		}
		c.hits[key] = 0
		c.push(mainQueue, key)
	}
}

func (c *s3fifo) makeGhost(key int32) {
	c.push(ghostQueue, key)
	if c.sizes[ghostQueue] > c.ghostCapacity {
		c.remove(c.oldest(ghostQueue))
	}
}

func (c *s3fifo) evictFromMain() {
	key := c.oldest(mainQueue)
	for c.hits[key] > 0 {
		c.hits[key]--
		c.push(mainQueue, key)
		key = c.oldest(mainQueue)
	}
	c.remove(key)
}

func (c *s3fifo) contents() []held {
	all := c.newestFirst(c.newestFirst(nil, smallQueue, "small"), mainQueue, "main")
	for i := range all {
		all[i].n = int(c.hits[all[i].key])
	}
	return all
}
