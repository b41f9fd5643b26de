package dashboard_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/dashboard"
	"recount/core/labtest"
)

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
