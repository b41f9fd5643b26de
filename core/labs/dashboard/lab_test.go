package dashboard_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/dashboard"
	"recount/core/labtest"
)

func run(t *testing.T, params string) *lab.Result {
	return labtest.Run(t, dashboard.Lab, labtest.Params(params))
}

func TestPublishedFigures(t *testing.T) {
	for _, params := range []string{"", "seed=0", "seed=4294967295 cached="} {
		r := run(t, params)
		assert.Equal(t, 379_174, r.Int("census", "issued", "counters"))
		for tile, want := range map[string]int{"counters": 2124, "designs": 691, "since": 2006} {
			assert.Equal(t, want, r.Int("tiles", tile, "value"), tile)
		}
		for tile, want := range map[string]float64{"online": 0.6, "yesterday": 11, "counters": 880, "countries": 200} {
			assert.Equal(t, want, r.Float("tiles", tile, "cost_ms"), tile)
		}
	}
}

func TestAFailedQueryHidesOnlyItsOwnTile(t *testing.T) {
	sound := run(t, "").Table("tiles").Rows
	for _, failing := range sound {
		for i, row := range run(t, "fail="+failing.ID).Table("tiles").Rows {
			if row.ID == failing.ID {
				assert.Nil(t, row.Cells[0])
			} else {
				assert.Equal(t, sound[i], row)
			}
		}
	}
	assert.Equal(t, 0, run(t, "active=0").Int("tiles", "counters", "value"), "a counted zero is shown")
}

func TestEachPolicyPaysItsOwnPrice(t *testing.T) {
	r := run(t, "")
	cell := func(policy, column string) float64 { return r.Float("policies", policy, column) }
	assert.Equal(t, 12.0, cell("stamp_after", "recomputes"), "one in every process")
	assert.Equal(t, 1.08, cell("single_flight", "db_seconds"))
	assert.Greater(t, cell("single_flight", "p99_ms"), 500.0)
	for _, policy := range []string{"stamp_before", "serve_stale"} {
		assert.Equal(t, 11.6, cell(policy, "p99_ms"))
		assert.Positive(t, cell(policy, "stale_views"))
	}
	assert.Negative(t, r.Float("failure", "early_refresh", "fresh_s"), "it is done before midnight")
	assert.Greater(t, run(t, "gap_ms=150").Int("policies", "stamp_before", "recomputes"), 1)

	failed := run(t, "fail=counters")
	assert.Greater(t, failed.Float("policies", "stamp_before", "stale_views"), 5*cell("stamp_before", "stale_views"))
	assert.Equal(t, 2, failed.Int("policies", "single_flight", "recomputes"))
	assert.Equal(t, r.Table("policies"), run(t, "fail=online").Table("policies"), "a live query is no part of the refresh")
}

func TestRefusals(t *testing.T) {
	assert.Contains(t, labtest.Refusal(t, dashboard.Lab, labtest.Params("issued=1000")), "more than the 1,000 issued")
	assert.Contains(t, labtest.Refusal(t, dashboard.Lab, labtest.Params("rate=10000 window=60")), "the limit is 500,000")
}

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
