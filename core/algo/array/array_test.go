package array_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/algo/array"
)

func TestByHalfGrowsAsArrayListDoes(t *testing.T) {
	a := array.New[int](10, array.ByHalf)
	var capacities []int
	for i := range 100 {
		a.Append(i)
		capacities = append(capacities, a.Cap())
	}
	assert.Equal(t, []int{10, 15, 22, 33, 49, 73, 109}, slices.Compact(capacities))
}

func TestItemsSurviveEveryGrowth(t *testing.T) {
	for _, grow := range []array.Growth{array.ByHalf, array.Double, array.ByConstant(3)} {
		a := array.New[int](0, grow)
		for i := range 50 {
			a.Append(i)
		}
		for i := range 50 {
			assert.Equal(t, i, a.At(i))
		}
		assert.Panics(t, func() { a.At(a.Len()) })
	}
}
