package limiter

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"
	"pgregory.net/rapid"
)

// drawTimes gives times on a coarse grid, so that many fall together, or exactly on a boundary.
func drawTimes(t *rapid.T, unit int) []int {
	times := rapid.SliceOfN(rapid.IntRange(0, 100), 1, 50).Draw(t, "times")
	slices.Sort(times)
	for i := range times {
		times[i] *= unit
	}
	return times
}

func drawRule(t *rapid.T) Rule {
	return Rule{Limit: rapid.IntRange(1, 7).Draw(t, "limit"), Period: rapid.IntRange(1, 40).Draw(t, "period")}
}

func within(times []int, from, until int) (count int) {
	for _, at := range times {
		if at >= from && at < until {
			count++
		}
	}
	return count
}

func limiters(r Rule) map[string]Limiter {
	return map[string]Limiter{
		"fixed_window":    NewFixedWindow(r),
		"sliding_log":     NewSlidingLog(r),
		"sliding_counter": NewSlidingCounter(r),
		"token_bucket":    NewTokenBucket(r),
		"gcra":            NewGCRA(r),
		"leaky_queue":     NewLeakyQueue(r),
	}
}

// x/time/rate counts in floats, so the rates and times here are ones that floats hold exactly.
func TestAgainstTimeRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.IntRange(1, 9).Draw(t, "limit")
		interval := time.Second / 4 << rapid.IntRange(0, 4).Draw(t, "interval")
		times := drawTimes(t, int(time.Second/8))
		for _, id := range []string{"token_bucket", "gcra", "leaky_queue"} {
			ours := limiters(Rule{limit, limit * int(interval)})[id]
			bucket := rate.NewLimiter(rate.Every(interval), limit)
			outlet := rate.NewLimiter(rate.Every(interval), 1)
			for _, at := range times {
				now := time.Unix(0, int64(at))
				ok, wait := ours.Allow(at)
				require.Equal(t, bucket.AllowN(now, 1), ok, id)
				if !ok {
					require.Equal(t, int((1-bucket.TokensAt(now))*float64(interval)), wait, id)
				} else if id == "leaky_queue" {
					require.Equal(t, outlet.ReserveN(now, 1).DelayFrom(now), time.Duration(wait))
				}
			}
		}
	})
}

// mayPass is each algorithm's definition, from the times of all earlier admissions.
func mayPass(id string, r Rule, earlier []int, now int) bool {
	start := now - now%r.Period
	switch id {
	case "fixed_window":
		return within(earlier, start, now+1) < r.Limit
	case "sliding_log":
		return within(earlier, now-r.Period+1, now+1) < r.Limit
	case "sliding_counter":
		return within(earlier, start-r.Period, start)*(start+r.Period-now)+within(earlier, start, now+1)*r.Period < r.Limit*r.Period
	}
	// No stretch of time may hold more than a full bucket and that stretch's refill.
	for i, from := range earlier {
		if (len(earlier)-i+1)*r.Period > r.Limit*(r.Period+now-from) {
			return false
		}
	}
	return true
}

func TestAnswersAndRetriesFollowTheDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRule(t)
		times := drawTimes(t, 1)
		for id, l := range limiters(r) {
			var earlier []int
			for _, now := range times {
				ok, wait := l.Allow(now)
				require.Equal(t, mayPass(id, r, earlier, now), ok, id)
				if ok {
					earlier = append(earlier, now)
					continue
				}
				require.True(t, mayPass(id, r, earlier, now+wait), "%s: the retry fails", id)
				require.False(t, mayPass(id, r, earlier, now+wait-1), "%s: an earlier retry passes", id)
			}
		}
	})
}

func TestAfterAResetALimiterAnswersLikeANewOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRule(t)
		before, after := drawTimes(t, 1), drawTimes(t, 1)
		for id, used := range limiters(r) {
			for _, now := range before {
				used.Allow(now)
			}
			used.Reset()
			fresh := limiters(r)[id]
			for _, now := range after {
				wantOK, wantWait := fresh.Allow(now)
				ok, wait := used.Allow(now)
				require.Equal(t, wantOK, ok, id)
				require.Equal(t, wantWait, wait, id)
			}
		}
	})
}

func TestARuleThatMeansNothingIsRefused(t *testing.T) {
	for _, r := range []Rule{{0, 1}, {-1, 1}, {1, 0}} {
		assert.Panics(t, func() { NewFixedWindow(r) })
		assert.Panics(t, func() { NewSlidingLog(r) })
		assert.Panics(t, func() { NewSlidingCounter(r) })
		assert.Panics(t, func() { NewTokenBucket(r) })
		assert.Panics(t, func() { NewGCRA(r) })
		assert.Panics(t, func() { NewLeakyQueue(r) })
	}
}
