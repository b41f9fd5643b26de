package warehouse_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labs/warehouse"
	"recount/core/labtest"
)

func run(t *testing.T, params string) *lab.Result {
	return labtest.Run(t, warehouse.Lab, labtest.Params(params))
}

func TestVectors(t *testing.T) { labtest.Vectors(t, warehouse.Lab) }

func TestPublishedTotals(t *testing.T) {
	r := run(t, "")
	assert.Equal(t, []any{163, 5_354_308, nil}, r.Table("totals").Rows[0].Cells)
	assert.Equal(t, 523_341, r.Int("totals", "warehouse", "moved"))
	assert.Equal(t, []any{0, 0, 10, 10, 4}, r.Table("links").Rows[0].Cells)
	assert.Equal(t, []any{4, 4, 2, 10, 3}, r.Table("links").Rows[1].Cells)
}

func TestBreakageFollowsFromTheDeclaredFields(t *testing.T) {
	want := map[string][]any{
		"works.kind":         {1, 2, 5, 3, 2, 2, 2},
		"loans.branch_id":    {1, 4, 3, 5, 4, 5, 1},
		"members.joined_day": {1, 1, 6, 2, 2, 2, 2},
		"loans.member_id":    {1, 4, 3, 5, 4, 4, 1},
		"loans.work_id":      {1, 4, 3, 5, 4, 4, 2},
		"loans.day":          {1, 4, 3, 5, 4, 5, 4},
		"members.branch_id":  {1, 1, 6, 2, 2, 2, 0},
		"branches.region":    {1, 2, 5, 3, 2, 3, 2},
	}
	// The second run pulls no members and no works, which must not pass for a missing field.
	for _, params := range []string{"", "period=1 load=incremental"} {
		got := map[string][]any{}
		for _, row := range run(t, params).Table("schema").Rows {
			got[row.ID] = row.Cells
		}
		assert.Equal(t, want, got, params)
	}
}

func TestARunMayNotOutlastItsPeriod(t *testing.T) {
	for speed, want := range map[string]bool{"145": false, "146": true} {
		r := run(t, "period=1 speed="+speed)
		possible, _ := r.Cell("cycles", "full_1", "possible")
		assert.Equal(t, want, possible)
		assert.Equal(t, 146.0, r.Marks[1].Value)
	}
}

func TestFindingsStayTrueAwayFromTheDefaults(t *testing.T) {
	for _, c := range []struct{ params, finding, want string }{
		{"", "headline", "1,456,912 rows a day are read from the sources: 27.2%"},
		{"", "reports", "Overdue reads the most, 75.44%. Occupancy runs more often, and reads 1.19%"},
		{"overdue_runs=100", "reports", "and no report runs more often"},
		{"", "totals", "1.04 h, so Occupancy never moves"},
		{"occupancy_freshness=1.5", "totals", "every report in use can bear it"},
		{"", "cycles", "period is 3 h, at 27.2%. The curve also dips at 13 and 24 h"},
		{"overdue_freshness=48 new_members_freshness=48", "cycles", "period is 24 h"},
		{"speed=145 period=1", "headline", "impossible: a run takes 3,603.4 s"},
		{"speed=145", "headline", "saves nothing"},
		{"speed=145", "cycles", "period is 2 h"},
		{"load=incremental period=4", "lag", "a lag of 4.0002 h, which 3 of the 5"},
		{"period=4", "headline", "saves little"},
		{"overdue_runs=48", "reports", "no report runs more often"},
		{onlyOccupancy, "cycles", "Full: no period saves anything"},
		{noReports, "headline", "only adds load"},
		{"loans=1000000000 members=40000000 works=20000000 branches=3000", "totals", "29.65 h"},
		{"speed=1", "cycles", "no period is possible"},
		{"load=incremental", "headline", "144 of a run’s 144 loans silently get an unknown kind"},
		{"load=merged", "headline", "65,392 rows a day are read from the sources: 1.2%"},
		{"null_rate=1", "join", "no loan goes unmatched"},
		{"", "schema", "3 reports would fall if the warehouse served them all. At 3 h, the pipeline really takes down 2, with 0 more"},
		{"occupancy_freshness=4", "schema", "really takes down 3"},
		{"period=24", "schema", "really takes down 1, with 1 more"},
	} {
		assert.Contains(t, labtest.Finding(run(t, c.params), c.finding), c.want, c.params)
	}
}

func TestAFlatCurveHasNoDips(t *testing.T) {
	assert.NotContains(t, labtest.Finding(run(t, "load=incremental"), "cycles"), "dips")
}

func TestTheSeedChangesTheHeadline(t *testing.T) {
	assert.NotEqual(t, labtest.Finding(run(t, ""), "headline"), labtest.Finding(run(t, "seed=1"), "headline"))
}

func TestFiguresSayWhatTheyShow(t *testing.T) {
	for _, c := range []struct{ params, figure, want string }{
		{"", "curve", "Full: the cheapest possible period is 3 h"},
		{"speed=1", "curve", "Full: no period is possible"},
		{"", "graph", "“Pull works” breaks, and 2 steps stop"},
		{"", "graph", "Down: Overdue and Turnover."},
		{"field=loans.branch_id", "graph", "Of these, 4 never"},
		{"field=loans.branch_id", "graph", "The 1 that reads the sources directly must still be edited"},
		{"field=none speed=1", "graph", "only on paper"},
		{"field=members.joined_day change=dropped", "graph", "2 reports need a new definition"},
		{"field=members.branch_id speed=1", "graph", "No report falls"},
		{"field=none period=1 load=incremental", "graph", "All eight steps finish"},
	} {
		_, said := labtest.Draw(run(t, c.params), c.figure, nil)
		assert.Contains(t, said, c.want, c.params)
	}
}
