package caches

import (
	"slices"

	"recount/core/algo/cache"
	"recount/core/lab"
)

// held is a key in a cache, with what the policy knows of it: the string "note.<note>", which may quote n.
type held struct {
	key  int32
	note string
	n    int
}

// frame is a small cache just after one request.
type frame struct {
	hit bool
	// written says that it was a write rather than a request.
	written bool
	held    []held
}

func (f frame) find(key int32) *held {
	for i := range f.held {
		if f.held[i].key == key {
			return &f.held[i]
		}
	}
	return nil
}

// playFrames returns the empty cache, and then the cache after each of the first requests.
// The optimum looks past the last of them, to the workload's end.
func playFrames(name string, w *workload, capacity, requests int) []frame {
	shown := newShownCache(name, w, capacity)
	frames := make([]frame, requests+1)
	for i := range requests {
		frames[i+1].hit = shown.request(i)
		frames[i+1].held = shown.contents()
	}
	return frames
}

// A shownCache is a policy of package cache, with the notes that the picture puts beside its keys.
type shownCache struct {
	// request makes the workload's ith request.
	request  func(i int) (hit bool)
	contents func() []held
}

// noValue is what the lab's caches store, since only hits are counted.
type noValue struct{}

func getOrLoad(c cache.Cache[int32, noValue], key int32) (hit bool) {
	_, hit = c.Get(key)
	if !hit {
		c.Put(key, noValue{})
	}
	return hit
}

func newShownCache(name string, w *workload, capacity int) shownCache {
	show := func(c cache.Cache[int32, noValue], contents func() []held) shownCache {
		return shownCache{func(i int) bool { return getOrLoad(c, w.keys[i]) }, contents}
	}
	switch name {
	case "fifo":
		c := cache.NewFIFO[int32, noValue](capacity)
		return show(c, func() []held { return queueContents(c.Keys(), "first_in") })
	case "lru":
		c := cache.NewLRU[int32, noValue](capacity)
		return show(c, func() []held { return queueContents(c.Keys(), "least_recent") })
	case "lfu":
		c := cache.NewLFU[int32, noValue](capacity)
		return show(c, func() []held { return counted(c.Keys(), "uses", c.Uses) })
	case "sieve":
		c := cache.NewSieve[int32, noValue](capacity)
		return show(c, func() []held { return sieveContents(c) })
	case "s3fifo":
		c := cache.NewS3FIFO[int32, noValue](capacity)
		return show(c, func() []held {
			small, main := c.Keys()
			return slices.Concat(counted(small, "small", c.Credit), counted(main, "main", c.Credit))
		})
	case "tinylfu":
		c := cache.NewTinyLFU[int32, noValue](capacity, newSketch(w.distinct, capacity), hashKey)
		return show(c, func() []held {
			window, protected, probation := c.Keys()
			return slices.Concat(counted(window, "window", c.Estimate), counted(protected, "protected", c.Estimate), counted(probation, "probation", c.Estimate))
		})
	default:
		c := cache.NewOptimal[int32](capacity)
		return shownCache{
			request:  func(i int) bool { return c.Request(w.keys[i], int(w.nextUse[i])) },
			contents: func() []held { return optimalContents(c, len(w.keys)) },
		}
	}
}

// queueContents puts a note on the last key only.
func queueContents(keys []int32, lastNote string) (all []held) {
	for i, key := range keys {
		all = append(all, held{key: key, note: lab.Either(i == len(keys)-1, lastNote, "plain")})
	}
	return all
}

// counted gives every key the same note, which quotes the key's count.
func counted(keys []int32, note string, count func(key int32) int) (all []held) {
	for _, key := range keys {
		all = append(all, held{key, note, count(key)})
	}
	return all
}

func sieveContents(c *cache.Sieve[int32, noValue]) (all []held) {
	for _, key := range c.Keys() {
		note := lab.Either(c.Visited(key), "visited", "plain")
		if c.HandIsOn(key) {
			note += "_hand"
		}
		all = append(all, held{key: key, note: note})
	}
	return all
}

func optimalContents(c *cache.Optimal[int32], requests int) (all []held) {
	for _, b := range c.Bookings() {
		all = append(all, held{b.Key, lab.Either(b.NextUse == requests, "never", "due"), b.NextUse + 1})
	}
	return all
}
