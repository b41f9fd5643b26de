package cache

import (
	"container/list"
	"slices"
)

// S3FIFO is three FIFO queues. A new key is on trial in a small one, a tenth of the cache. If it has had two hits
// when it reaches the end, it moves to the main queue, and its count starts afresh. If not, it leaves, and only its
// name is kept, in a ghost queue; a key that comes back while it is a ghost skips the trial. In the main queue each
// hit, up to three, buys one more lap. This is the version that its authors measured for their paper (SOSP 2023).
type S3FIFO[K comparable, V any] struct {
	capacity    int
	entries     map[K]*s3Entry[V]
	small, main []K // oldest first
	// A ghost may leave from the middle of its queue, so that one is a linked list, the newest in front.
	ghosts     map[K]*list.Element
	ghostQueue *list.List
}

type s3Entry[V any] struct {
	value  V
	credit int
}

// NewS3FIFO returns an empty cache with room for capacity keys.
func NewS3FIFO[K comparable, V any](capacity int) *S3FIFO[K, V] {
	if capacity < 1 {
		panic("cache: the capacity must be at least 1")
	}
	return &S3FIFO[K, V]{capacity: capacity, entries: map[K]*s3Entry[V]{}, ghosts: map[K]*list.Element{}, ghostQueue: list.New()}
}

// Get returns a key's value, if the key is held, and gives it a credit.
func (c *S3FIFO[K, V]) Get(key K) (value V, hit bool) {
	entry, hit := c.entries[key]
	if !hit {
		return value, false
	}
	entry.credit = min(entry.credit+1, 3)
	return entry.value, true
}

// Put adds a key or updates it. An update counts as a hit.
func (c *S3FIFO[K, V]) Put(key K, value V) {
	if entry, held := c.entries[key]; held {
		entry.value = value
		c.Get(key)
		return
	}
	ghost, returning := c.ghosts[key]
	if returning {
		c.forgetGhost(ghost)
	}
	for len(c.entries) == c.capacity {
		if len(c.main) > c.capacity-c.capacity/10 || len(c.small) == 0 {
			c.evictFromMain()
		} else {
			c.evictFromSmall()
		}
	}
	c.entries[key] = &s3Entry[V]{value: value}
	if returning {
		c.main = append(c.main, key)
	} else {
		c.small = append(c.small, key)
	}
}

// evictFromSmall frees no room if every key there has passed its trial.
func (c *S3FIFO[K, V]) evictFromSmall() {
	for len(c.small) > 0 {
		key := c.small[0]
		c.small = c.small[1:]
		if c.entries[key].credit < 2 {
			c.makeGhost(key)
			return
		}
		c.entries[key].credit = 0
		c.main = append(c.main, key)
	}
}

func (c *S3FIFO[K, V]) evictFromMain() {
	for {
		key := c.main[0]
		c.main = c.main[1:]
		if c.entries[key].credit == 0 {
			delete(c.entries, key)
			return
		}
		c.entries[key].credit--
		c.main = append(c.main, key)
	}
}

func (c *S3FIFO[K, V]) makeGhost(key K) {
	delete(c.entries, key)
	c.ghosts[key] = c.ghostQueue.PushFront(key)
	if len(c.ghosts) > c.capacity*9/10 {
		c.forgetGhost(c.ghostQueue.Back())
	}
}

func (c *S3FIFO[K, V]) forgetGhost(ghost *list.Element) {
	key := c.ghostQueue.Remove(ghost).(K)
	delete(c.ghosts, key)
}

// Keys lists the keys of the two queues that hold values, newest first.
func (c *S3FIFO[K, V]) Keys() (small, main []K) {
	small, main = slices.Clone(c.small), slices.Clone(c.main)
	slices.Reverse(small)
	slices.Reverse(main)
	return small, main
}

// Credit says how many hits a key has saved up.
func (c *S3FIFO[K, V]) Credit(key K) int {
	if entry, held := c.entries[key]; held {
		return entry.credit
	}
	return 0
}
