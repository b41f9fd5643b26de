package intervals

import (
	"recount/core/cells"
	"recount/core/random"
)

var firstDay = int32(cells.Day(2026, 11, 1))

// generate draws periods that start within some days. Each ends after it starts, so none is empty under either rule.
func generate(dice *random.Rand, count, days, longest int) []period {
	periods := make([]period, count)
	for i := range periods {
		start := firstDay + int32(dice.Intn(days))
		periods[i] = period{Start: start, End: start + int32(dice.Between(1, longest))}
	}
	return periods
}
