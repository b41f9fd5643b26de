package limiters

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/algo/limiter"
)

// someTraffic has three users, whose requests often fall together or exactly a period apart.
func someTraffic(t *rapid.T, unit int) (*traffic, limiter.Rule) {
	visits := &traffic{}
	for range 3 {
		for _, tick := range rapid.SliceOfN(rapid.IntRange(0, 100), 1, 50).Draw(t, "times") {
			visits.times = append(visits.times, tick*unit)
		}
		visits.endUser(len(visits.times))
	}
	return visits, limiter.Rule{Limit: rapid.IntRange(1, 7).Draw(t, "limit"), Period: rapid.IntRange(1, 40).Draw(t, "period")}
}

// within counts the sorted times from one moment up to another.
func within(times []int, from, until int) int {
	first, _ := slices.BinarySearch(times, from)
	end, _ := slices.BinarySearch(times, until)
	return end - first
}

func TestTheWorstWindowIsTheWorstOfAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		visits, r := someTraffic(t, 1)
		bounds := []int{byWindow: 2 * r.Limit, byLog: r.Limit, byCounter: 2 * r.Limit, byBucket: 2*r.Limit - 1, byGCRA: 2*r.Limit - 1, byQueue: r.Limit}
		for a, l := range algorithms(r) {
			o := visits.play(l, r.Period, true)
			worst := 0
			for user := range visits.users() {
				var through []int
				for i := visits.bounds[user]; i < visits.bounds[user+1]; i++ {
					if o.admitted[i] {
						through = append(through, visits.times[i]+o.waits[i])
					}
				}
				for _, from := range through {
					worst = max(worst, within(through, from, from+r.Period))
				}
			}
			assert.Equal(t, worst, o.worst, algorithmIDs[a])
			assert.LessOrEqual(t, worst, bounds[a], algorithmIDs[a])
		}
	})
}
