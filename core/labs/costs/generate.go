package costs

import (
	"recount/core/lab"
	"recount/core/random"
)

// firstKey is where the keys start. They are consecutive order numbers.
func firstKey(v lab.Values) int32 {
	return int32(random.New(v.Int("seed"), keyStream).Between(1000, 8999))
}

func ascending(n int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = i
	}
	return values
}
