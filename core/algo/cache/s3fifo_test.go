package cache

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// plainS3FIFO follows the rules of libCacheSim's S3FIFOv0 with slices, oldest first, and counts that have no cap.
type plainS3FIFO struct {
	capacity           int
	small, main, ghost []int
	hits               map[int]int
}

func (c *plainS3FIFO) request(key int) bool {
	if slices.Contains(c.small, key) || slices.Contains(c.main, key) {
		c.hits[key]++
		return true
	}
	into := &c.small
	if at := slices.Index(c.ghost, key); at >= 0 {
		c.ghost = slices.Delete(c.ghost, at, at+1)
		into = &c.main
	}
	for len(c.small)+len(c.main) >= c.capacity {
		fromMain := len(c.main) > c.capacity-int(0.1*float64(c.capacity)) || len(c.small) == 0
		for evicted := false; !evicted && (fromMain || len(c.small) > 0); {
			evicted = c.passOldest(fromMain)
		}
	}
	*into = append(*into, key)
	c.hits[key] = 0
	return false
}

func (c *plainS3FIFO) passOldest(ofMain bool) (evicted bool) {
	if ofMain {
		key := c.main[0]
		c.main = c.main[1:]
		if c.hits[key] == 0 {
			return true
		}
		c.main = append(c.main, key)
		c.hits[key] = min(c.hits[key], 3) - 1
		return false
	}
	key := c.small[0]
	c.small = c.small[1:]
	if c.hits[key] >= 2 {
		c.main = append(c.main, key)
		c.hits[key] = 0
		return false
	}
	c.ghost = append(c.ghost, key)
	c.ghost = c.ghost[max(0, len(c.ghost)-int(0.9*float64(c.capacity))):]
	return true
}

func TestS3FIFOIsThePublishedAlgorithm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys, capacity := someRequests(t)
		ours := NewS3FIFO[int, int](capacity)
		plain := &plainS3FIFO{capacity: capacity, hits: map[int]int{}}
		for i, key := range keys {
			require.Equal(t, plain.request(key), request(ours, key), "request %d", i)
		}
	})
}
