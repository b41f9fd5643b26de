package limiter

// A TokenBucket holds up to limit tokens, and gains limit of them in a period. A request takes one, or is refused.
// No timer fills it: each request works out what has dripped in since the last, so an idle user costs no work.
// The sums are in whole numbers, and the unfinished token is kept, so nothing is lost to rounding.
type TokenBucket struct {
	rule Rule
	// The bucket held tokens + drops/period at the time filled.
	tokens, drops, filled int
}

// NewTokenBucket returns a limiter for a user who has sent nothing yet.
func NewTokenBucket(rule Rule) *TokenBucket {
	rule.mustBeValid()
	return &TokenBucket{rule: rule, tokens: rule.Limit}
}

// Allow admits a request, or says how long until a retry would pass.
func (b *TokenBucket) Allow(now int) (ok bool, wait int) {
	if now > b.filled {
		tokens, drops := MulDiv(min(now-b.filled, b.rule.Period), b.rule.Limit, b.rule.Period)
		b.tokens += tokens
		b.drops += drops
		b.filled = now
		if b.drops >= b.rule.Period { // the unfinished token is finished
			b.tokens++
			b.drops -= b.rule.Period
		}
		if b.tokens >= b.rule.Limit {
			b.tokens = b.rule.Limit
			b.drops = 0
		}
	}
	if b.tokens == 0 {
		missing := b.rule.Period - b.drops // and Limit of them drip in each nanosecond
		return false, b.filled - now + (missing+b.rule.Limit-1)/b.rule.Limit
	}
	b.tokens--
	return true, 0
}

// Reset forgets every request.
func (b *TokenBucket) Reset() { *b = TokenBucket{rule: b.rule, tokens: b.rule.Limit} }
