// Package interval merges overlapping periods, and finds how many run at once.
package interval

// A Period is two day numbers, as written. Whether it still runs on the second is for Ends to say.
type Period struct{ Start, End int32 }

// Ends says what the end of a period means.
type Ends int

const (
	// HalfOpen periods are over when their end day begins.
	HalfOpen Ends = iota
	// Inclusive periods still run on their end day.
	Inclusive
)

// Reach is how many days past the beginning of its end day a period lasts.
func (e Ends) Reach() int32 {
	if e == Inclusive {
		return 1
	}
	return 0
}

// DayAfter returns the first day on which a period no longer runs.
func (e Ends) DayAfter(p Period) int32 { return p.End + e.Reach() }

// NonEmpty returns a copy of periods without those that cover no day.
func (e Ends) NonEmpty(periods []Period) []Period {
	var kept []Period
	for _, p := range periods {
		if p.Start < e.DayAfter(p) {
			kept = append(kept, p)
		}
	}
	return kept
}
