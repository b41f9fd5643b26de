package costs

import (
	"math"

	"recount/core/lab"
	"recount/core/random"
)

var shapes = [...]lab.Word{"n", "n_log_n", "n_squared"}

// yardsticks returns the value of each of the shapes.
func yardsticks(n float64) [len(shapes)]float64 {
	return [...]float64{n, n * random.Ln(n) / math.Ln2, n * n}
}

// measure counts a routine's comparisons on n shuffled values, then on half as many, and so on down to two.
func measure(run func([]int) int, n, seed int) (counts []lab.Point) {
	dice := random.New(seed, sortStream)
	for ; n >= 2; n /= 2 {
		values := ascending(n)
		random.Shuffle(dice, values)
		counts = append(counts, lab.Point{X: float64(n), Y: float64(run(values))})
	}
	return counts
}

// closest returns the shape whose growth between two measurements is nearest to theirs.
func closest(small, large lab.Point) (shape lab.Word) {
	least := math.Inf(1)
	for i, from := range yardsticks(small.X) {
		if off := math.Abs(random.Ln(large.Y / small.Y * from / yardsticks(large.X)[i])); off < least {
			shape = shapes[i]
			least = off
		}
	}
	return shape
}
