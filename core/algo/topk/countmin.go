package topk

import (
	"math"

	"recount/core/random"
)

// A CountMin sketch has a few rows of counters, and no names. Each row hashes a key to one counter, which it shares
// with others. So every counter is too high or just right, and the lowest of a key's is the best estimate.
//
// A sketch cannot list its keys. For a top k, keep the k highest estimates that Add has returned in a heap beside it.
type CountMin struct {
	width, depth int
	salt         uint64
	counters     []int64
}

// NewCountMin returns a sketch with depth rows of width counters. The salt decides which keys share one.
func NewCountMin(width, depth int, salt uint64) *CountMin {
	return &CountMin{width: width, depth: depth, salt: salt, counters: make([]int64, width*depth)}
}

// Add counts an amount, which must not be negative, and returns the key's new estimate.
func (s *CountMin) Add(key uint32, amount int64) int64 {
	estimate := int64(math.MaxInt64)
	for row := range s.depth {
		counter := &s.counters[s.index(row, key)]
		*counter += min(amount, math.MaxInt64-*counter) // a full counter must not wrap round
		estimate = min(estimate, *counter)
	}
	return estimate
}

// Estimate is never less than the sum of a key's amounts.
func (s *CountMin) Estimate(key uint32) int64 {
	estimate := int64(math.MaxInt64)
	for row := range s.depth {
		estimate = min(estimate, s.Counter(row, key))
	}
	return estimate
}

// Counter returns a key's counter in one row.
func (s *CountMin) Counter(row int, key uint32) int64 { return s.counters[s.index(row, key)] }

func (s *CountMin) index(row int, key uint32) int {
	hash := random.Mix(s.salt+uint64(row)<<32+uint64(key)) >> 32
	column := hash * uint64(s.width) >> 32 // scales 32 bits to the width
	return row*s.width + int(column)
}
