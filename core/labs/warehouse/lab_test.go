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
