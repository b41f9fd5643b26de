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

func rows(r *lab.Result, id string) (all [][]any) {
	for _, dataset := range r.Datasets {
		if dataset.ID == id {
			dataset.Rows(func(cells ...any) { all = append(all, cells) })
		}
	}
	return all
}

func whole(t *rapid.T, name string, least, most int) string {
	return lab.Number(rapid.IntRange(least, most).Draw(t, name))
}

func TestTilesAgreeWithAPlainCountOfTheDatasets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		issued := rapid.IntRange(1, 400).Draw(t, "issued")
		r := labtest.Run(t, dashboard.Lab, lab.Params{
			"seed": whole(t, "seed", 0, 1e6), "issued": lab.Number(issued), "active": whole(t, "active", 0, issued), "cached": "", "rate": "1",
			"visits": whole(t, "visits", 0, 900), "hour": whole(t, "hour", 0, 24), "since": whole(t, "since", 1970, 2025),
		})
		visits, now := rows(r, "visits"), 60*r.Values.Int("hour")
		distinct := func(column, from, to int) int {
			seen := map[any]bool{}
			for _, v := range visits {
				if minute := v[0].(int); minute >= from && minute < to {
					seen[v[column]] = true
				}
			}
			return len(seen)
		}
		midnight := now / 1440 * 1440
		for tile, want := range map[string]int{
			"online": distinct(2, now-5, now), "yesterday": distinct(2, midnight-1440, midnight), "since": r.Values.Int("since"),
			"counters": distinct(1, midnight-30*1440, midnight), "countries": distinct(3, midnight-30*1440, midnight),
		} {
			assert.Equal(t, want, r.Int("tiles", tile, "value"), tile)
		}
		assert.Equal(t, distinct(2, midnight, now), r.Int("days", "same_hours", "today"))
		assert.Equal(t, distinct(2, midnight-1440, now-1440), r.Int("days", "same_hours", "yesterday"))
		assert.Equal(t, r.Values.Int("active"), r.Int("census", "active", "counters"))

		counters := rows(r, "counters")
		assert.False(t, slices.ContainsFunc(counters, func(c []any) bool { return c[2].(int) < c[1].(int) }), "used before it was issued")
		for row, days := range map[string]int{"issued": 99_999, "five_years": 1825, "year": 365, "active": 30} {
			used := slices.DeleteFunc(slices.Clone(counters), func(c []any) bool { return c[2].(int) < -days })
			assert.Len(t, used, r.Int("census", row, "counters"), row)
		}
	})
}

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
