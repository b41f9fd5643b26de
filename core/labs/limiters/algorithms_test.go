package limiters

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"
	"pgregory.net/rapid"

	"recount/core/random"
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

func drawRule(t *rapid.T) rule {
	return rule{limit: rapid.IntRange(1, 7).Draw(t, "limit"), period: rapid.IntRange(1, 40).Draw(t, "period")}
}

func playAlone(l limiter, r rule, times []int) *outcome {
	return (&traffic{times: times, bounds: []int{0, len(times)}}).play(l, r, true)
}

// x/time/rate counts in floats, so the rates and times here are ones that floats hold exactly.
func TestAgainstTimeRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit, interval := rapid.IntRange(1, 9).Draw(t, "limit"), second/4<<rapid.IntRange(0, 4).Draw(t, "interval")
		r, times := rule{limit, limit * interval}, drawTimes(t, second/8)
		for _, a := range []int{byBucket, byGCRA, byQueue} {
			bucket, outlet := rate.NewLimiter(rate.Every(time.Duration(interval)), limit), rate.NewLimiter(rate.Every(time.Duration(interval)), 1)
			o := playAlone(algorithms()[a], r, times)
			for i, at := range times {
				now := time.Unix(0, int64(at))
				require.Equal(t, bucket.AllowN(now, 1), o.admitted[i], algorithmIDs[a])
				if !o.admitted[i] {
					require.Equal(t, int((1-bucket.TokensAt(now))*float64(interval)), o.waits[i])
				} else if a == byQueue {
					require.Equal(t, outlet.ReserveN(now, 1).DelayFrom(now), time.Duration(o.waits[i]))
				}
			}
		}
	})
}

func within(times []int, from, until int) (count int) {
	for _, at := range times {
		if at >= from && at < until {
			count++
		}
	}
	return count
}

// mayPass is each algorithm's definition, from the times of all earlier admissions.
func mayPass(id string, r rule, earlier []int, now int) bool {
	start := now - now%r.period
	switch id {
	case "fixed_window":
		return within(earlier, start, now+1) < r.limit
	case "sliding_log":
		return within(earlier, now-r.period+1, now+1) < r.limit
	case "sliding_counter":
		return within(earlier, start-r.period, start)*(start+r.period-now)+within(earlier, start, now+1)*r.period < r.limit*r.period
	}
	// No stretch of time may hold more than a full bucket and that stretch's refill.
	for i, from := range earlier {
		if (len(earlier)-i+1)*r.period > r.limit*(r.period+now-from) {
			return false
		}
	}
	return true
}

func TestAnswersRetriesAndWorstWindowsFollowTheDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, times := drawRule(t), drawTimes(t, 1)
		for a, l := range algorithms() {
			id, o := algorithmIDs[a], playAlone(l, r, times)
			var earlier, through []int
			for i, now := range times {
				require.Equal(t, mayPass(id, r, earlier, now), o.admitted[i], id)
				if o.admitted[i] {
					earlier, through = append(earlier, now), append(through, now+o.waits[i])
					continue
				}
				require.True(t, mayPass(id, r, earlier, now+o.waits[i]), "%s: the retry fails", id)
				require.False(t, mayPass(id, r, earlier, now+o.waits[i]-1), "%s: an earlier retry passes", id)
			}
			worst := 0
			for _, from := range through {
				worst = max(worst, within(through, from, from+r.period))
			}
			assert.Equal(t, worst, o.worst, id)
			assert.LessOrEqual(t, worst, []int{2 * r.limit, r.limit, 2 * r.limit, 2*r.limit - 1, 2*r.limit - 1, r.limit}[a], id)
		}
	})
}

func TestEvictionAfterAPeriodChangesNoAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, visits := drawRule(t), &traffic{}
		for range 3 {
			visits.times = append(visits.times, drawTimes(t, 3)...)
			visits.endUser(len(visits.times))
		}
		assert.Equal(t, visits.play(&tokenBucket{}, r, true), visits.play(&evicting{idle: r.period}, r, true))
		for i, held := range visits.census(r.period) {
			now, want := visits.first+i*visits.censusGap(), 0
			for user := range visits.users() {
				want += min(1, within(visits.of(user), now-r.period+1, now+1))
			}
			require.Equal(t, want, held)
		}
	})
}

func TestGuardedRacesAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 60)
		r := race{workers: size.Draw(t, "workers"), requests: size.Draw(t, "requests"), capacity: size.Draw(t, "capacity")}
		for r.guard = range unshared + 1 {
			allowed, steps := r.run(random.New(size.Draw(t, "seed"), 0))
			assert.Equal(t, r.requests, allowed+steps[refuses])
			switch r.guard {
			case unguarded:
				assert.GreaterOrEqual(t, allowed, min(r.requests, r.capacity))
			case unshared:
				assert.Equal(t, min(r.requests, r.capacity*r.workers), allowed)
			default:
				assert.Equal(t, min(r.requests, r.capacity), allowed)
			}
		}
	})
}
