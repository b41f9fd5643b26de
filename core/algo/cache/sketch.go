package cache

import "math/bits"

// A Sketch counts requests for any number of keys in little room: each key shares four counters with others, and
// the least of them is its estimate. Counters stop at 15, and all are halved now and then, so that old fame fades.
type Sketch struct {
	counters      []uint8 // a power of two of them
	added, period int
}

// NewSketch returns a sketch that tells about so many keys apart. Its counts fade when they add up to period.
func NewSketch(keys, period int) *Sketch {
	if keys < 1 || period < 1 {
		panic("cache: a sketch's keys and period must be at least 1")
	}
	return &Sketch{counters: make([]uint8, 1<<bits.Len(uint(16*keys-1))), period: period}
}

// Add counts a request for the key with this hash.
func (s *Sketch) Add(hash uint64) {
	for n := range uint64(4) {
		if counter := s.counter(hash, n); *counter < 15 {
			*counter++
		}
	}
	s.added++
	if s.added == s.period {
		s.added /= 2
		for i := range s.counters {
			s.counters[i] /= 2
		}
	}
}

// Estimate returns the count of the key with this hash. Other keys can only have raised it.
func (s *Sketch) Estimate(hash uint64) int {
	return int(min(*s.counter(hash, 0), *s.counter(hash, 1), *s.counter(hash, 2), *s.counter(hash, 3)))
}

// counter returns a key's nth counter. The hash's low half says where the first is, and its high half how far apart they are.
func (s *Sketch) counter(hash, n uint64) *uint8 {
	stride := hash>>32 | 1
	return &s.counters[(hash+n*stride)&uint64(len(s.counters)-1)]
}
