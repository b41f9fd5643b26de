package dashboard_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/dashboard"
	"recount/core/labtest"
)

func smallNight(t *rapid.T, more string) *lab.Result {
	return labtest.Run(t, dashboard.Lab, labtest.Params("issued=50 active=5 visits=0 window=2 "+more).With(lab.Params{
		"seed": whole(t, "seed", 0, 1e6), "rate": whole(t, "rate", 1, 40), "pool": whole(t, "pool", 1, 20),
		"counters_ms": whole(t, "counters_ms", 0, 1500), "yesterday_ms": whole(t, "yesterday_ms", 0, 200),
	}))
}

type view struct {
	arrived, started, answered float64
}

func viewsByPolicy(r *lab.Result) map[string][]view {
	all := map[string][]view{}
	for _, v := range rows(r, "views") {
		all[v[0].(string)] = append(all[v[0].(string)], view{v[1].(float64), v[2].(float64), v[3].(float64)})
	}
	return all
}

func TestEveryViewStartsAsSoonAsAProcessIsFree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallNight(t, "gap_ms="+whole(t, "gap_ms", 0, 300)+rapid.SampledFrom([]string{"", " fail=counters"}).Draw(t, "fail"))
		for policy, views := range viewsByPolicy(r) {
			free := slices.Repeat([]float64{math.Inf(-1)}, r.Values.Int("pool"))
			var waits []float64
			for _, v := range views {
				process := slices.Index(free, slices.Min(free))
				if v.started != max(v.arrived, free[process]) {
					t.Fatalf("%s: %+v, with a process free at %v", policy, v, free[process])
				}
				free[process], waits = v.answered, append(waits, v.answered-v.arrived)
			}
			slices.Sort(waits)
			assert.InDelta(t, waits[(99*len(waits)+99)/100-1], r.Float("policies", policy, "p99_ms"), 1e-6, policy)
		}
	})
}

func TestPoliciesKeepTheirPromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gapMs := rapid.SampledFrom([]float64{0, 100}).Draw(t, "gap_ms")
		r := smallNight(t, "beta=0 gap_ms="+lab.Number(gapMs))
		views, refreshMs := viewsByPolicy(r), r.Values.Float("counters_ms")+200
		// within counts the views that start less than so long after the first to start in the new day.
		within := func(policy string, ms float64) int {
			today := slices.DeleteFunc(slices.Clone(views[policy]), func(v view) bool { return v.started < 0 })
			end := today[0].started + ms
			return len(slices.DeleteFunc(today, func(v view) bool { return v.started >= end }))
		}
		through := max(1, within("stamp_before", gapMs))
		for policy, want := range map[string][2]int{
			"no_cache":      {len(views["no_cache"]), 0},
			"stamp_after":   {within("stamp_after", refreshMs), 0},
			"stamp_before":  {through, within("stamp_before", gapMs+refreshMs) - through},
			"single_flight": {1, 0},
			"serve_stale":   {1, within("serve_stale", refreshMs)},
		} {
			assert.Equal(t, want, [2]int{r.Int("policies", policy, "recomputes"), r.Int("policies", policy, "stale_views")}, policy)
		}
		assert.Equal(t, views["stamp_after"], views["early_refresh"], "with no eagerness, nobody is early")
		for _, row := range r.Table("failure").Rows {
			recovers, _ := r.Cell("failure", row.ID, "recovers")
			assert.Equal(t, row.ID != "stamp_before" || through > 1, recovers, row.ID)
		}
	})
}
