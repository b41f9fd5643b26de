package caches

// denseS3FIFO is cache.S3FIFO for numbered keys.
type denseS3FIFO struct {
	lists
	capacity, mainCapacity, ghostCapacity int
	hits                                  []uint8
}

const (
	smallQueue = 1 + iota
	mainQueue
	ghostQueue
)

func newDenseS3FIFO(keys, capacity int) *denseS3FIFO {
	return &denseS3FIFO{
		lists: newLists(keys, 3), hits: make([]uint8, keys),
		capacity: capacity, mainCapacity: capacity - capacity/10, ghostCapacity: capacity * 9 / 10,
	}
}

func (c *denseS3FIFO) request(key int32) bool {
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
func (c *denseS3FIFO) evictFromSmall() {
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

func (c *denseS3FIFO) makeGhost(key int32) {
	c.push(ghostQueue, key)
	if c.sizes[ghostQueue] > c.ghostCapacity {
		c.remove(c.oldest(ghostQueue))
	}
}

func (c *denseS3FIFO) evictFromMain() {
	key := c.oldest(mainQueue)
	for c.hits[key] > 0 {
		c.hits[key]--
		c.push(mainQueue, key)
		key = c.oldest(mainQueue)
	}
	c.remove(key)
}
