package topk

import (
	"recount/core/lab"
	"recount/core/random"
)

// A sketch (Count-Min) has a few rows of counters, and no names. Each row hashes a product to one counter, which it
// shares with others. So every counter is too high or just right, and the lowest of a product's is the best estimate.
type sketch struct {
	width, depth int
	salt         uint64
	counters     []int64
}

func (s *sketch) counter(row int, product int32) *int64 {
	hash := random.Mix(s.salt + uint64(row)<<32 + uint64(product))
	return &s.counters[row*s.width+int(hash>>32*uint64(s.width)>>32)]
}

// add counts a line, and returns the product's estimate.
func (s *sketch) add(line entry) int64 {
	estimate := int64(lab.MaxExact)
	for row := range s.depth {
		counter := s.counter(row, line.product)
		*counter = min(*counter+line.total, lab.MaxExact) // no true total is higher
		estimate = min(estimate, *counter)
	}
	return estimate
}

// bySketch reads the lines once. The sketch cannot list its products, so a heap keeps the k with the highest estimates.
func bySketch(j *judge, s *sketch, lines []entry, k int) []entry {
	h := &heap{judge: j, k: k, places: make([]int32, len(j.names))}
	for _, line := range lines {
		e := entry{s.add(line), line.product}
		if place := h.places[e.product]; place != 0 {
			h.sink(int(place-1), e)
		} else {
			h.offer(e)
		}
	}
	return h.drain()
}
