package limiters

import (
	"slices"

	"recount/core/algo/limiter"
)

// censuses is how many times the buckets in memory are counted, evenly over the traffic.
const censuses = 60

// evicting is a token bucket that is thrown away once its user has been idle for a while.
// After a whole period it would be full anyway, so a new one is just as good. Any sooner, and it is a gift.
type evicting struct {
	*limiter.TokenBucket
	idle, expires int
}

func (e *evicting) Allow(now int) (bool, int) {
	if now >= e.expires {
		e.Reset()
	}
	e.expires = now + e.idle
	return e.TokenBucket.Allow(now)
}

// census counts, at each of its times, the users who have sent a request less than idle ago.
func (t *traffic) census(idle int) (held [censuses + 1]int) {
	gap := t.censusGap()
	for user := range t.users() {
		next := 0
		for _, now := range t.of(user) {
			if t.first+next*gap < now {
				next = (now - t.first + gap - 1) / gap
			}
			for ; next <= censuses && t.first+next*gap-now < idle; next++ {
				held[next]++
			}
		}
	}
	return held
}

func (t *traffic) censusGap() int { return (t.last-t.first)/censuses + 1 }

// memoryTrial is the same visits under each way to evict buckets.
type memoryTrial struct {
	visits                      *traffic
	limit                       int
	never, afterPeriod, tooSoon eviction
}

// eviction is how one way fared, and how many buckets it held at each census.
type eviction struct {
	*outcome
	held [censuses + 1]int
}

func (e *eviction) peak() int { return slices.Max(e.held[:]) }

// tryEvictions uses the learner's traffic, or else makes a crowd of visitors.
func (m *model) tryEvictions() *memoryTrial {
	const forever = 1 << 62
	rule := m.Rule
	visits := m.traffic
	kept := m.outcomes[byBucket]
	if !m.own {
		rule.Limit = min(rule.Limit, maxTrialLimit)
		visits = crowd(rule, m.values.Int("visitors"), m.values.Int("seed"))
		kept = visits.play(limiter.NewTokenBucket(rule), rule.Period, false)
	}
	evictAfter := func(idle int) eviction {
		bucket := &evicting{TokenBucket: limiter.NewTokenBucket(rule), idle: idle}
		return eviction{visits.play(bucket, rule.Period, false), visits.census(idle)}
	}
	return &memoryTrial{
		visits:      visits,
		limit:       rule.Limit,
		never:       eviction{kept, visits.census(forever)},
		afterPeriod: evictAfter(rule.Period),
		tooSoon:     evictAfter(rule.Period / 10),
	}
}
