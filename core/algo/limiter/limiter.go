// Package limiter has six ways to hold one user to a number of requests in a period.
// Times are whole nanoseconds from any start, never negative, and need a 64-bit int.
// No limiter is safe for use by several goroutines without a lock.
package limiter

// A Rule is "Limit requests in a Period". Both must be positive.
type Rule struct{ Limit, Period int }

func (r Rule) mustBeValid() {
	if r.Limit < 1 || r.Period < 1 {
		panic("limiter: the limit and the period must be positive")
	}
}

// A Limiter guards one user. It is told the time, so that a test need not sleep.
type Limiter interface {
	// Allow answers a request. If it is refused, wait is the least time after which a retry would pass.
	// If it is admitted, wait is how long it is held back.
	Allow(now int) (ok bool, wait int)
	// Reset forgets every request, as for a user never seen before.
	Reset()
}
