package limiter

import "slices"

// timeQueue holds times, earliest first. They join at one end and leave at the other.
type timeQueue struct {
	// The first gone of the times have left, and their room is waiting to be used again.
	times []int
	gone  int
}

func (q *timeQueue) clear() {
	q.times = q.times[:0]
	q.gone = 0
}

func (q *timeQueue) length() int { return len(q.times) - q.gone }

func (q *timeQueue) earliest() int { return q.times[q.gone] }

// dropUpTo removes every time that is not after until.
func (q *timeQueue) dropUpTo(until int) {
	for q.length() > 0 && q.earliest() <= until {
		q.gone++
	}
}

func (q *timeQueue) add(time int) {
	if len(q.times) == cap(q.times) && q.gone > q.length() {
		q.times = slices.Delete(q.times, 0, q.gone)
		q.gone = 0
	}
	q.times = append(q.times, time)
}
