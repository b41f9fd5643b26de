package cache

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/random"
)

func TestASketchStopsAtFifteenAndThenFades(t *testing.T) {
	s := NewSketch(10, 20)
	for n := 1; n < 20; n++ {
		s.Add(random.Mix(1))
		assert.Equal(t, min(n, 15), s.Estimate(random.Mix(1)))
	}
	assert.Zero(t, s.Estimate(random.Mix(2)))
	s.Add(random.Mix(1))
	assert.Equal(t, 7, s.Estimate(random.Mix(1)))
}
