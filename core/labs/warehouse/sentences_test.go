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
