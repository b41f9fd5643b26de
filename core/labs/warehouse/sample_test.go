package warehouse_test

import (
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/warehouse"
	"recount/core/labtest"
	"recount/site/export"
	"recount/site/locale"
)

const company = "loans=1000000000 members=1000000000 works=1000000000 branches=1000000000 "

// eachCount visits the numbers of the rows that state a basis, beside those of a full run.
func eachCount(scaled, full *lab.Result, visit func(where string, basis any, got, want float64)) {
	for _, table := range []string{"reports", "totals", "cycles", "steps", "join"} {
		for _, row := range full.Table(table).Rows {
			basis, _ := scaled.Cell(table, row.ID, "basis")
			for x, column := range full.Table(table).Columns {
				// A percentage has another row's count under it.
				if want, ok := lab.AsFloat(row.Cells[x]); ok && (basis != lab.Word("exact") || !strings.HasSuffix(column.ID, "_pct")) {
					visit(table+"."+row.ID+"."+column.ID, basis, scaled.Float(table, row.ID, column.ID), want)
				}
			}
		}
	}
}

func TestScaledFiguresAreCloseToAFullRun(t *testing.T) {
	derived := regexp.MustCompile(`(_pct|_h|_s|served|left|_per_day)$`)
	for _, params := range []string{
		"loans=40000000",
		"loans=12000000 days=10 members=300000 works=6000000 load=incremental period=12", // a member has several loans a day
		"loans=6000000 days=2 members=6000000 null_rate=0.3 load=merged",
		"loans=6000000 days=1 members=7 period=1",
	} {
		scaled := run(t, params+" speed=100000")
		eachCount(scaled, warehouse.RunSampling(scaled.Values, math.MaxInt), func(where string, _ any, got, want float64) {
			// Chance alone moves a count by about its square root, in the full run and in the sample.
			standsFor := scaled.Values.Float("loans") / scaled.Values.Float("days") / scaled.Float("basis", "loans", "rows_run")
			allowed := 0.01*want + 4*math.Sqrt(standsFor*(want+standsFor))
			if derived.MatchString(where) {
				allowed = 0.02 * want
			}
			assert.InDelta(t, want, got, allowed, "%s: %s", params, where)
		})
	}
}

func TestARowCalledExactIsThatOfAFullRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		full := smallRun(t)
		scaled := warehouse.RunSampling(full.Values, rapid.IntRange(0, 300).Draw(t, "limit"))
		eachCount(scaled, full, func(where string, basis any, got, want float64) {
			if basis != lab.Word("scaled") {
				assert.Equal(t, want, got, where)
			}
		})
	})
}

func TestScaledPartsAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		params := lab.Params{"null_rate": rapid.SampledFrom([]string{"0", "0.008", "0.9999", "1"}).Draw(t, "null_rate")}
		names := []string{"period", "days", "loans", "members", "works"}
		for i, most := range []int{24, 36_500, 1e9, 1e9, 1e9} {
			params[names[i]] = lab.Number(rapid.IntRange(1, most).Draw(t, names[i]))
		}
		v, err := warehouse.Lab.Check(params)
		require.NoError(t, err)
		r := warehouse.RunSampling(v, 0)
		out := func(step string) int { return r.Int("steps", step, "rows_out") }
		assert.True(t, slices.IsSorted([]int{0, out("member_summary"), out("clean"), out("pull_loans")}))
		assert.LessOrEqual(t, out("member_summary"), v.Int("members"))
		assert.Equal(t, out("clean") > 0, out("member_summary") > 0)
		assert.Zero(t, r.Int("join", "full", "unmatched_loans"))
		for _, kind := range []string{"book", "periodical", "audio"} {
			assert.LessOrEqual(t, r.Int("join", "incremental", kind), r.Int("join", "full", kind))
		}
		lastDay := r.Int("reports", "occupancy", "read_per_run") - v.Int("branches")
		assert.InDelta(t, float64(lastDay*v.Int("period"))/24, out("pull_loans"), 1+float64(lastDay)/100_000)
	})
}

func TestTextAndJSONSayWhatIsScaled(t *testing.T) {
	written := func(params, format, table string) string {
		var text strings.Builder
		require.NoError(t, export.Write(&text, locale.For("en", warehouse.Lab), run(t, params), format, table))
		return text.String()
	}
	assert.Contains(t, written("loans=40000000", "text", ""), "Counts of recent loans are scaled from a sample")
	assert.Regexp(t, `Overdue .* scaled\n +New members .* exact\n`, written("loans=40000000", "text", "reports"))
	assert.Regexp(t, `"full_3"[^}]*"basis": ?"scaled"`, written("loans=40000000", "json", "cycles"))
	assert.Regexp(t, `"full_3"[^}]*"basis": ?"exact"`, written("works=40000000", "json", "cycles"))
	assert.NotContains(t, written("loans=5000000 members=5000000 works=5000000", "json", ""), "scaled")
}

func TestTheLargestNetworkTakesLittleMemoryAndStaysExactInJSON(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	r := run(t, company+"days=1 occupancy_runs=86400 overdue_runs=86400 new_members_runs=86400 activity_runs=86400 turnover_runs=86400")
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(16<<20))
	assert.Less(t, r.Int("totals", "direct", "read_per_day"), lab.MaxExact)
	assert.Contains(t, labtest.Refusal(t, warehouse.Lab, labtest.Params("loans=1000000001")), "1000000000")
}

func TestAPartOfATableIsNotOfferedAsTheWhole(t *testing.T) {
	rows := map[string]int{}
	for _, dataset := range run(t, "loans=40000000").Datasets {
		dataset.Rows(func(...any) { rows[dataset.ID]++ })
	}
	assert.Equal(t, map[string]int{"first_loans": 100_000, "members": 46_000, "works": 128_000, "branches": 12}, rows)
}
