package warehouse_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/warehouse"
	"recount/core/labtest"
)

func smallRun(t *rapid.T) *lab.Result {
	params := lab.Params{
		"load":      rapid.SampledFrom(warehouse.Lab.Param("load").Options).Draw(t, "load"),
		"null_rate": rapid.SampledFrom([]string{"0", "0.008", "0.3", "1"}).Draw(t, "null_rate"),
	}
	names := []string{"seed", "period", "days", "branches", "works", "members", "loans", "speed"}
	for i, most := range []int{2147483646, 24, 4, 9, 3000, 40, 200, 2} {
		params[names[i]] = lab.Number(rapid.IntRange(1, most).Draw(t, names[i]))
	}
	return labtest.Run(t, warehouse.Lab, params)
}

func TestOnePassAgreesWithRunningEachStepInTurn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRun(t)
		all, load := plainRecords(r.Values), r.Values.Text("load")
		since := r.Values.Int("days")*24 - r.Values.Int("period")
		drop := func(rows [][]any, when func([]any) bool) [][]any { return slices.DeleteFunc(slices.Clone(rows), when) }
		unchanged := func(row []any) bool { return load != "full" && row[len(row)-1].(int) < since }

		loans := drop(all["loans"], func(l []any) bool { return l[4].(int)*24+l[5].(int) < since })
		members, works, branches := drop(all["members"], unchanged), drop(all["works"], unchanged), all["branches"]
		clean := drop(loans, func(l []any) bool { return l[3] == nil })
		knownMembers, knownWorks := members, works
		if load == "merged" {
			knownMembers, knownWorks = all["members"], all["works"]
		}
		kinds, byBranch, byMember := map[string]int{}, map[[2]any]bool{}, map[[2]any]bool{}
		for _, l := range clean {
			kind := "unmatched_loans"
			if at := slices.IndexFunc(knownWorks, func(w []any) bool { return w[0] == l[2] }); at >= 0 {
				kind = knownWorks[at][1].(string)
			}
			kinds[kind]++
			byBranch[[2]any{branches[l[3].(int)][1], l[4]}] = true
			byMember[[2]any{l[1], l[4].(int) / 30}] = true
		}

		for i, want := range [][]any{
			{len(loans), len(loans)}, {len(members), len(members)}, {len(works), len(works)}, {len(branches), len(branches)},
			{len(loans), len(clean)}, {len(clean) + len(knownWorks) + len(branches), len(clean)},
			{len(clean), len(byBranch)}, {len(clean) + len(knownMembers), len(byMember)},
		} {
			assert.Equal(t, want, r.Table("steps").Rows[i].Cells, r.Table("steps").Rows[i].ID)
		}
		for _, kind := range []string{"book", "periodical", "audio", "unmatched_loans"} {
			assert.Equal(t, kinds[kind], r.Int("join", load, kind), kind)
		}
	})
}

func TestNoPossiblePeriodBeatsTheMarkedOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRun(t)
		best, least := 0, 0.0
		for period := 1; period <= 24; period++ {
			other := labtest.Run(t, warehouse.Lab, r.Values.Changed().With(lab.Params{"period": lab.Number(period)}))
			row := r.Values.Text("load") + "_" + lab.Number(period)
			rows := other.Float("cycles", row, "read_per_day")
			if other.Float("cycles", row, "run_s") <= float64(3600*period) && (best == 0 || rows < least) {
				best, least = period, rows
			}
		}
		if least < r.Float("totals", "direct", "read_per_day") {
			assert.Equal(t, lab.Mark{Param: "period", Value: float64(best), Label: lab.M("mark.cheapest")}, r.Marks[0])
		} else {
			assert.NotEqual(t, "period", r.Marks[0].Param, "no period saves anything")
		}
	})
}
