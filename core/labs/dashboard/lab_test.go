package dashboard_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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

func TestFindingsStayTrueAwayFromTheDefaults(t *testing.T) {
	for _, c := range []struct{ params, finding, want string }{
		{"", "headline", "waits 11.6 ms. Asking all six afresh takes 1,091.6 ms"},
		{"cached=", "headline", "1,091.6 ms of live queries are work for 21.8 processes, and it has 12"},
		{"cached=", "stampede", "Nothing is cached"},
		{"cached=", "failure", "Nothing is cached"},
		{"cached=online", "headline", "still shows midnight’s"},
		{"cached=online,counters,countries hour=0", "headline", "At 00:00 the page happens to be right"},
		{"cached=online", "failure", "yesterday’s figures stand all day"},
		{"fail=countries hour=7.25", "headline", "“Countries” failed, so at 07:15"},
		{"rate=0.2", "stampede", "No stampede"},
		{"pool=1", "stampede", "No two refreshes overlap"},
		{"pool=1 fail=counters", "stampede", "No two refreshes overlap"},
		{"", "failure", "when the truth is 2,124"},
		{"gap_ms=150", "failure", "only by accident"},
		{"gap_ms=150", "policies", "With 150 ms between"},
		{"hour=24", "days", "a day is just beginning"},
		{"active=0", "days", "nobody had come"},
		{"hour=24", "census", "the day that has just ended"},
		{"issued=2125", "census", "1.0005 times"},
		{"", "census", "178.5 times the 2,124"},
		{"active=0", "census", "not one counter"},
		{"issued=2124", "census", "both ways of counting give 2,124"},
	} {
		assert.Contains(t, labtest.Finding(run(t, c.params), c.finding), c.want, c.params)
	}
}

func TestPressingATileSwitchesIt(t *testing.T) {
	v := run(t, "").Values
	for _, press := range [][2]string{{"online", "online,counters,countries"}, {"counters", "online,countries"}, {"online", "countries"}, {"countries", ""}} {
		set, err := dashboard.Lab.Act(v, press[0])
		require.NoError(t, err)
		require.NotEmpty(t, set["cached"], "an empty value would restore the default")
		v = labtest.Run(t, dashboard.Lab, set).Values
		assert.Equal(t, press[1], v.Text("cached"))
	}
}

func TestTheStepperTurnsThePagesOneClock(t *testing.T) {
	c, _ := labtest.Draw(run(t, ""), "page", nil)
	require.Equal(t, &lab.Steps{Name: "hour", At: 12, Last: 24}, c.Steps)
	for hour, want := range map[string]string{"0": "00:00", "17": "17:00", "24": "24:00"} {
		r := run(t, c.Steps.Name+"="+hour)
		_, page := labtest.Draw(r, "page", nil)
		_, day := labtest.Draw(r, "day", nil)
		for _, said := range []string{page, day, labtest.Finding(r, "headline"), labtest.Finding(r, "days")} {
			assert.Contains(t, said, want)
		}
	}
	assert.NotEqual(t, run(t, "").Int("tiles", "yesterday", "value"), run(t, "hour=24").Int("tiles", "yesterday", "value"))
}

func TestAThinnedTimelineKeepsItsFewRefreshes(t *testing.T) {
	r := run(t, "rate=200")
	for _, policy := range []string{"stamp_after", "early_refresh"} {
		c, said := labtest.Draw(r, "timeline", lab.Params{"_policy": policy})
		bars := -1 // the legend has one too
		for _, shape := range c.Shapes {
			if shape.Form == lab.FormRect && shape.Tone == lab.Bad {
				bars++
			}
		}
		assert.Equal(t, r.Int("policies", policy, "recomputes"), bars, policy)
		assert.Contains(t, said, "Every refresh")
	}
}

func TestRefusals(t *testing.T) {
	assert.Contains(t, labtest.Refusal(t, dashboard.Lab, labtest.Params("issued=1000")), "more than the 1,000 issued")
	assert.Contains(t, labtest.Refusal(t, dashboard.Lab, labtest.Params("rate=10000 window=60")), "the limit is 500,000")
}
