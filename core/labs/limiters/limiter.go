package limiters

import "math/bits"

// All times are whole nanoseconds.
const second = 1_000_000_000

// rule is "limit requests in a period".
type rule struct{ limit, period int }

// A limiter guards one user. It is told the time, so that a test need not sleep.
type limiter interface {
	// start forgets everything, as for a user never seen before.
	start(rule)
	// admit answers a request. If it is refused, wait is the least time after which a retry would pass.
	// If it is admitted, wait is how long it is held back.
	admit(now int) (ok bool, wait int)
}

// algorithms makes one limiter of each kind, in the order of algorithmIDs.
func algorithms() []limiter {
	return []limiter{&fixedWindow{}, &slidingLog{}, &slidingCounter{}, &tokenBucket{}, &gcra{}, &leakyQueue{}}
}

var algorithmIDs = [...]string{"fixed_window", "sliding_log", "sliding_counter", "token_bucket", "gcra", "leaky_queue"}

// Places in algorithmIDs.
const (
	byWindow = 0
	byLog    = 1
	byBucket = 3
	byGCRA   = 4
	byQueue  = 5
)

// mulDiv divides a×b by c, even where a×b needs more than 64 bits. None may be negative.
func mulDiv(a, b, c int) (quotient, remainder int) {
	if bits.Len(uint(a))+bits.Len(uint(b)) <= 64 { // wasm has no wider sums of its own, so they are slow
		product := uint(a) * uint(b)
		return int(product / uint(c)), int(product % uint(c))
	}
	high, low := bits.Mul64(uint64(a), uint64(b))
	q, r := bits.Div64(high, low, uint64(c))
	return int(q), int(r)
}

// moment is nanos + part/limit. A period seldom divides evenly by the limit, and rounding would change the rate.
type moment struct{ nanos, part int }

// roundedUp is the first whole nanosecond that is not before the moment.
func (m moment) roundedUp() int { return m.nanos + min(m.part, 1) }

// notBefore returns the later of the moment and now.
func (m moment) notBefore(now int) moment {
	if m.nanos < now {
		return moment{now, 0}
	}
	return m
}

// oneIntervalAfter adds period/limit.
func (r rule) oneIntervalAfter(m moment) moment {
	parts := m.part + r.period
	return moment{m.nanos + parts/r.limit, parts % r.limit}
}
