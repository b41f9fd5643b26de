package limiters

import "recount/core/lab"

// floatRefill is what a bucket that counts in floating point gains in exactly the time of one token:
// nanoseconds waited, times tokens per nanosecond. That should be 1. But the rate is rounded, and if it was
// rounded down, the product may fall short of 1 by a hair, and a request that comes on time is refused.
func floatRefill(capacity, period int) float64 {
	return float64(period/capacity) * (float64(capacity) / float64(period))
}

// eachEvenPair tries every capacity up to 1,000 that divides the period evenly, so that only the float can be at fault.
func eachEvenPair(periodSeconds int, visit func(capacity int, refill float64)) {
	for capacity := 1; capacity <= 1000; capacity++ {
		if period := periodSeconds * second; period%capacity == 0 {
			visit(capacity, floatRefill(capacity, period))
		}
	}
}

func addFloatDrift(r *lab.Result) {
	t := r.NewTable("float_drift", lab.Col("combinations"), lab.Col("late").Alarming(), lab.Col("late_capacities"))
	var all, allLate int
	var example []any
	for _, period := range []int{1, 7, 60, 3600} {
		pairs, late, capacities := 0, 0, ""
		eachEvenPair(period, func(capacity int, refill float64) {
			if pairs++; refill < 1 {
				capacities += lab.Either(late > 0, " ", "") + lab.Number(capacity)
				late++
				example = []any{"capacity", capacity, "period", period, "refill", lab.F(refill, -1)}
			}
		})
		t.Add("period_"+lab.Number(period), pairs, late, capacities).Label = lab.M("drift.period", "period", period)
		all, allLate = all+pairs, allLate+late
	}
	t.Add("all", all, allLate, nil).Tone = lab.Accent
	r.Find("float_drift", lab.Warn, lab.M("finding.float_drift", append(example, "late", allLate, "all", all)...))
}
