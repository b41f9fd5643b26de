package limiters

// floatRefill is what a bucket that counts in floating point gains in exactly the time of one token:
// nanoseconds waited, times tokens per nanosecond. That should be 1. But the rate is rounded, and if it was
// rounded down, the product may fall short of 1 by a hair, and a request that comes on time is refused.
func floatRefill(capacity, period int) float64 {
	return float64(period/capacity) * (float64(capacity) / float64(period))
}

// A drift is what floats do to the buckets of one period.
type drift struct {
	periodSeconds, tried int
	// late holds the capacities at which a token comes late.
	late []int
}

// measureDrifts tries every capacity up to 1,000 that divides a period evenly, so that only the float can be at fault.
func measureDrifts() (drifts []drift) {
	for _, periodSeconds := range []int{1, 7, 60, 3600} {
		d := drift{periodSeconds: periodSeconds}
		period := periodSeconds * second
		for capacity := 1; capacity <= 1000; capacity++ {
			if period%capacity != 0 {
				continue
			}
			d.tried++
			if floatRefill(capacity, period) < 1 {
				d.late = append(d.late, capacity)
			}
		}
		drifts = append(drifts, d)
	}
	return drifts
}
