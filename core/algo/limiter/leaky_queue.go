package limiter

// A LeakyQueue makes requests wait their turn, and lets one out every period/limit. It has limit places,
// and a request keeps its place until its turn is over. Only a request that finds no place is refused.
// The server behind it never sees a burst; the user pays for that in waiting.
type LeakyQueue struct {
	rule Rule
	// ends holds when each request's turn is over.
	ends timeQueue
	free moment
}

// NewLeakyQueue returns a limiter for a user who has sent nothing yet.
func NewLeakyQueue(rule Rule) *LeakyQueue {
	rule.mustBeValid()
	return &LeakyQueue{rule: rule}
}

// Allow admits a request and says how long it must wait for its turn, or says how long until a retry would pass.
func (q *LeakyQueue) Allow(now int) (ok bool, wait int) {
	q.ends.dropUpTo(now)
	if q.ends.length() == q.rule.Limit {
		return false, q.ends.earliest() - now
	}
	turn := q.free.notBefore(now)
	q.free = q.rule.oneIntervalAfter(turn)
	q.ends.add(q.free.roundedUp())
	return true, turn.roundedUp() - now
}

// Reset forgets every request.
func (q *LeakyQueue) Reset() {
	q.ends.clear()
	q.free = moment{}
}
