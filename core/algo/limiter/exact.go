package limiter

import "math/bits"

// MulDiv divides a×b by c, even where a×b needs more than 64 bits. None may be negative, and the quotient must fit.
func MulDiv(a, b, c int) (quotient, remainder int) {
	if bits.Len(uint(a))+bits.Len(uint(b)) <= 64 { // the product fits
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
func (r Rule) oneIntervalAfter(m moment) moment {
	parts := m.part + r.Period
	return moment{m.nanos + parts/r.Limit, parts % r.Limit}
}
