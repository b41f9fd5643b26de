package cache

import (
	"cmp"
	"container/heap"
	"slices"
)

// Optimal is Bélády's optimum: the key that leaves is the one whose next request is furthest away. It needs the future,
// so no real cache can follow it, but no cache that loads what it misses can do better. It is only a yardstick,
// and holds no values. The keys are in a heap with the furthest on top.
type Optimal[K comparable] struct {
	capacity int
	held     furthestFirst[K]
}

// A Booking is a key, and the number of the request that next asks for it.
type Booking[K comparable] struct {
	Key     K
	NextUse int
}

// NewOptimal returns an empty cache with room for capacity keys.
func NewOptimal[K comparable](capacity int) *Optimal[K] {
	if capacity < 1 {
		panic("cache: the capacity must be at least 1")
	}
	return &Optimal[K]{capacity: capacity, held: furthestFirst[K]{places: map[K]int{}}}
}

// NextUses reads the future: for each request, the index of the next for the same key, or len(requests) if there is none.
func NextUses[K comparable](requests []K) []int {
	nextUses := make([]int, len(requests))
	latest := map[K]int{}
	for i, key := range requests {
		if previous, seen := latest[key]; seen {
			nextUses[previous] = i
		}
		nextUses[i] = len(requests)
		latest[key] = i
	}
	return nextUses
}

// Request asks for a key that will next be asked for at nextUse. After a miss the key is held.
func (c *Optimal[K]) Request(key K, nextUse int) (hit bool) {
	booking := Booking[K]{key, nextUse}
	place, hit := c.held.places[key]
	switch {
	case hit:
		c.held.replace(place, booking)
	case c.held.Len() < c.capacity:
		heap.Push(&c.held, booking)
	default:
		c.held.replace(0, booking)
	}
	return hit
}

// Bookings lists what is held, the soonest needed first.
func (c *Optimal[K]) Bookings() []Booking[K] {
	bookings := slices.Clone(c.held.bookings)
	slices.SortStableFunc(bookings, func(a, b Booking[K]) int { return cmp.Compare(a.NextUse, b.NextUse) })
	return bookings
}

// furthestFirst is a heap.Interface that knows where each key is.
type furthestFirst[K comparable] struct {
	bookings []Booking[K]
	places   map[K]int
}

func (h *furthestFirst[K]) replace(place int, booking Booking[K]) {
	delete(h.places, h.bookings[place].Key)
	h.bookings[place] = booking
	h.places[booking.Key] = place
	heap.Fix(h, place)
}

func (h *furthestFirst[K]) Len() int { return len(h.bookings) }

func (h *furthestFirst[K]) Less(i, j int) bool { return h.bookings[i].NextUse > h.bookings[j].NextUse }

func (h *furthestFirst[K]) Swap(i, j int) {
	h.bookings[i], h.bookings[j] = h.bookings[j], h.bookings[i]
	h.places[h.bookings[i].Key] = i
	h.places[h.bookings[j].Key] = j
}

func (h *furthestFirst[K]) Push(item any) {
	booking := item.(Booking[K])
	h.places[booking.Key] = len(h.bookings)
	h.bookings = append(h.bookings, booking)
}

func (h *furthestFirst[K]) Pop() any {
	last := h.bookings[len(h.bookings)-1]
	h.bookings = h.bookings[:len(h.bookings)-1]
	delete(h.places, last.Key)
	return last
}
