package limiters

// A leaky queue makes requests wait their turn, and lets one out every period/limit. It has limit places,
// and a request keeps its place until its turn is over. Only a request that finds no place is refused.
// The server behind it never sees a burst; the user pays for that in waiting.
type leakyQueue struct {
	rule
	// ends holds when each request's turn is over.
	ends timeQueue
	free moment
}

func (q *leakyQueue) start(r rule) {
	q.rule, q.free = r, moment{}
	q.ends.clear()
}

func (q *leakyQueue) admit(now int) (bool, int) {
	q.ends.dropUpTo(now)
	if q.ends.length() == q.limit {
		return false, q.ends.earliest() - now
	}
	turn := q.free.notBefore(now)
	q.free = q.oneIntervalAfter(turn)
	q.ends.add(q.free.roundedUp())
	return true, turn.roundedUp() - now
}
