package warehouse_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/warehouse"
	"recount/core/labtest"
	"recount/site/locale"
)

const (
	onlyOccupancy = "overdue_runs=0 new_members_runs=0 activity_runs=0 turnover_runs=0 "
	noReports     = onlyOccupancy + "occupancy_runs=0 "
)

var reportIDs = []string{"occupancy", "overdue", "new_members", "activity", "turnover"}

// anyReports is a small network whose reports may never run, and often accept just what a period gives.
func anyReports(t *rapid.T) *lab.Result {
	params := smallRun(t).Values.Changed()
	params["speed"] = rapid.SampledFrom([]string{"1", "4000", "1000000000"}).Draw(t, "speed")
	params["field"] = rapid.SampledFrom(warehouse.Lab.Param("field").Options).Draw(t, "field")
	for _, id := range reportIDs {
		params[id+"_runs"] = lab.Number(rapid.IntRange(0, 30).Draw(t, id))
		params[id+"_freshness"] = lab.Number(rapid.IntRange(0, 25).Draw(t, id))
	}
	return labtest.Run(t, warehouse.Lab, params)
}

func shown(t require.TestingT, text string) float64 {
	number, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	require.NoError(t, err)
	return number
}

func TestAReaderReachesEachVerdictFromTheNumbersShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyReports(t)
		bearing := func(lag float64) (reports int) {
			for _, id := range reportIDs {
				if r.Values.Int(id+"_runs") > 0 && r.Values.Float(id+"_freshness") >= lag {
					reports++
				}
			}
			return reports
		}
		table := r.Table("cycles")
		for _, row := range table.Rows {
			require.Equal(t, "lag_h", table.Columns[2].ID)
			lag := locale.For("en", warehouse.Lab).Cell(table.Format(&row, 2), row.Cells[2])
			assert.Equal(t, bearing(shown(t, lag)), r.Int("cycles", row.ID, "served"), row.ID)
			assert.Equal(t, bearing(0), r.Int("cycles", row.ID, "served")+r.Int("cycles", row.ID, "left"), row.ID)
		}
		if said := regexp.MustCompile(`lag of ([\d.,]+) h, which (\d)`).FindStringSubmatch(labtest.Finding(r, "lag")); said != nil {
			assert.Equal(t, strconv.Itoa(bearing(shown(t, said[1]))), said[2])
		}
	})
}

func TestOnlyASavingIsCalledCheapest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyReports(t)
		_, said := labtest.Draw(r, "curve", nil)
		said += labtest.Finding(r, "cycles")
		for _, match := range regexp.MustCompile(`cheapest possible period is \d+ h, at ([\d.,]+)%`).FindAllStringSubmatch(said, -1) {
			assert.Less(t, shown(t, match[1]), 100.0)
		}
		if r.Float("totals", "warehouse", "read_per_day") >= r.Float("totals", "direct", "read_per_day") {
			assert.Equal(t, lab.Bad, r.Finding("headline").Tone)
		}
		_, graph := labtest.Draw(r, "graph", nil)
		for _, finding := range r.Findings {
			said += labtest.Finding(r, finding.ID)
		}
		assert.NotRegexp(t, `NaN|Inf|`+locale.Missing, said+graph)
	})
}

func TestAReportThatIsNeverRunCountsForNothing(t *testing.T) {
	r := run(t, "overdue_runs=0")
	assert.Equal(t, 5_354_308-4_039_032, r.Int("totals", "direct", "read_per_day"))
	assert.Equal(t, 3, r.Int("cycles", "full_3", "served"))
	assert.Equal(t, 1, r.Int("schema", "works.kind", "reports_down_now"))
	assert.Equal(t, 8, r.Int("links", "direct", "links"))

	load, _ := run(t, noReports).Cell("cycles", "full_3", "load_pct")
	assert.Nil(t, load, "there is no load to be a share of")
}

func TestThePipelineAndItsSentencesAgree(t *testing.T) {
	r := run(t, "load=incremental")
	_, said := labtest.Draw(r, "graph", nil)
	assert.NotContains(t, labtest.Finding(r, "headline"), "every step")
	assert.Contains(t, said, "from before the change")

	_, said = labtest.Draw(run(t, "load=incremental field=none"), "graph", nil)
	assert.Contains(t, said, "finds no work for 144 of its 144 loans")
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

func TestAWholeDayIsNotCalledASample(t *testing.T) {
	for params, want := range map[string]string{
		"loans=65000000 members=3000000 works=900000 days=1095": "The last day’s share is 59,361 loans, few enough",
		"loans=12000000 days=100":                               "The last day’s share is 120,000 loans, few enough",
		"loans=1 days=1 members=6000000":                        "The last day’s share is 1 loan, few enough",
		"loans=12000100 days=100":                               "Of the last day’s 120,001 loans, a sample of 120,000",
	} {
		r := run(t, params)
		assert.Contains(t, labtest.Finding(r, "basis"), want)
		_, curve := labtest.Draw(r, "curve", nil)
		for _, said := range []string{labtest.Finding(r, "scaled"), curve} {
			assert.Contains(t, said, "scaled")
			assert.Equal(t, strings.Contains(want, "a sample"), strings.Contains(said, "a sample"), said)
		}
	}
}
