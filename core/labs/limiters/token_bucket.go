package limiters

// A token bucket holds up to limit tokens, and gains limit of them in a period. A request takes one, or is refused.
// No timer fills it: each request works out what has dripped in since the last, so an idle user costs no work.
// The sums are in whole numbers, and the unfinished token is kept, so nothing is lost to rounding.
type tokenBucket struct {
	rule
	// The bucket held tokens + drops/period at the time filled.
	tokens, drops, filled int
}

func (b *tokenBucket) start(r rule) { *b = tokenBucket{rule: r, tokens: r.limit} }

func (b *tokenBucket) admit(now int) (bool, int) {
	if now > b.filled {
		tokens, drops := mulDiv(min(now-b.filled, b.period), b.limit, b.period)
		b.tokens += tokens
		b.drops += drops
		b.filled = now
		if b.drops >= b.period { // the unfinished token is finished
			b.tokens++
			b.drops -= b.period
		}
		if b.tokens >= b.limit {
			b.tokens, b.drops = b.limit, 0
		}
	}
	if b.tokens == 0 {
		return false, b.filled - now + (b.period-b.drops+b.limit-1)/b.limit
	}
	b.tokens--
	return true, 0
}
