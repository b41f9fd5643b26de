package collect_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/collect"
	"recount/core/labtest"
)

func TestVectors(t *testing.T) { labtest.Vectors(t, collect.Lab) }

func smallRun(t *rapid.T) *lab.Result {
	params := lab.Params{"scope": rapid.SampledFrom([]string{"full", "open"}).Draw(t, "scope")}
	for _, name := range []string{"seed", "page_size", "quota", "page_cap", "oversize", "open_rows", "history_rows", "levels"} {
		params[name] = lab.Number(rapid.IntRange(int(collect.Lab.Param(name).Min), 120).Draw(t, name))
	}
	return labtest.Run(t, collect.Lab, params)
}

func TestEveryRowIsAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRun(t)
		for _, row := range r.Table("decisions").Rows {
			cell := func(column string) int { return r.Int("decisions", row.ID, column) }
			assert.Equal(t, cell("source_rows"), cell("distinct")+cell("missed"))
			assert.Equal(t, cell("collected"), cell("distinct")+cell("duplicated"))
		}
		hidden := 0
		if r.Values.Text("scope") == "open" {
			hidden = r.Values.Int("history_rows")
		}
		assert.Equal(t, hidden, r.Int("decisions", "cursor", "missed"))
		assert.Equal(t, hidden, r.Int("quota", "waits", "missed"))
		assert.Equal(t, hidden, r.Int("clipping", "counts_rows", "missed"))
		// The finding that splits the loss by cause rests on this.
		assert.Equal(t, r.Int("decisions", "offset", "missed"),
			r.Int("decisions", "offset", "duplicated")+r.Int("decisions", "offset_by_id", "missed"))
	})
}

func TestTheMapAgreesWithTheTables(t *testing.T) {
	tables := map[string]string{"offset": "decisions", "narrow_scope": "decisions", "stops_at_limit": "quota", "trusts_size": "clipping"}
	rapid.Check(t, func(t *rapid.T) {
		r := smallRun(t)
		for collector, table := range tables {
			row := lab.Number(rapid.IntRange(0, 240).Draw(t, "row"))
			c, story := labtest.Draw(r, "map", lab.Params{"_collector": collector, "_row": row})
			grid, lost := c.Grids[len(c.Grids)-1], 0
			for _, tone := range grid.Tones {
				if tone == lab.Bad {
					lost++
				}
			}
			assert.Equal(t, r.Int(table, collector, "missed"), lost, collector)
			assert.Regexp(t, map[lab.Tone]string{
				lab.Good: "arrived once", lab.Warn: `arrived \d+ times`, lab.Bad: "no page|token’s scope|stopped|stepped over",
			}[grid.Tones[grid.Picked]], story)
		}
	})
}

func TestTheMapSplitsTheMissedRowsByCause(t *testing.T) {
	for _, c := range []struct{ params, collector, want string }{
		{"scope=open", "offset", "Missed: 496. This collector lost 19 rows to reshuffled ties and 477 rows to the scope."},
		{"page_size=400", "offset", "Missed: 877. This collector lost 877 rows to the page cap."},
		{"scope=open", "stops_at_limit", "Missed: 1,277. This collector lost 800 rows to the quota and 477 rows to the scope."},
		{"", "narrow_scope", "Missed: 477. This collector lost 477 rows to the scope."},
	} {
		_, said := labtest.Draw(labtest.Run(t, collect.Lab, labtest.Params(c.params)), "map", lab.Params{"_collector": c.collector})
		assert.Contains(t, said, c.want)
	}
}

func TestEveryRowThatTheCapLostNamesIt(t *testing.T) {
	r := labtest.Run(t, collect.Lab, labtest.Params("open_rows=150 history_rows=0 levels=6 page_size=40 oversize=40 page_cap=25"))
	for _, collector := range []string{"offset", "offset_by_id", "trusts_size"} {
		for row := range 150 {
			c, said := labtest.Draw(r, "map", lab.Params{"_collector": collector, "_row": lab.Number(row)})
			_, story, _ := strings.Cut(said, "\nRow ")
			assert.Equal(t, c.Grids[len(c.Grids)-1].Tones[row] == lab.Bad, strings.Contains(story, "page cap"), story)
		}
	}
}

func TestAMissedRowNeverComesLater(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRun(t)
		collector := rapid.SampledFrom([]string{"offset", "narrow_scope", "stops_at_limit", "trusts_size"}).Draw(t, "collector")
		end, _ := labtest.Draw(r, "map", lab.Params{"_collector": collector})
		step := rapid.IntRange(0, end.Steps.Last).Draw(t, "step")
		now, _ := labtest.Draw(r, "map", lab.Params{"_collector": collector, "_step": lab.Number(step)})
		final, early := end.Grids[len(end.Grids)-1], now.Grids[len(now.Grids)-1]
		assert.Equal(t, final.Picked, early.Picked)
		for row, tone := range early.Tones {
			assert.True(t, tone != lab.Bad || step > 0 && final.Tones[row] == lab.Bad, "row %d", row)
		}
	})
}

func TestFindingsStayTrueAwayFromTheDefaults(t *testing.T) {
	for _, c := range []struct{ params, finding, want string }{
		{"", "headline", "your copy has 1,877. Yet 35 rows never came"},
		{"levels=1", "headline", "604 rows never came"},
		{"levels=1", "checks", "2 of the four audits pass"},
		{"page_size=201", "decisions", "9 rows to the page cap"},
		{"page_size=201", "regions", "grand total is off by"},
		{"scope=open", "decisions", "477 rows to the scope"},
		{"scope=open", "limit", "loses 800 to the quota. Waiting instead costs 2 windows. The scope hides 477 rows from it, so it misses 1,277 in all."},
		{"scope=open", "clipping", "steps over 600 rows. The scope hides 477 rows from it, so it misses 1,077 in all."},
		{"history_rows=0", "tokens", "loses nothing"},
		{"quota=38", "limit", "by luck"},
		{"threshold=70.5", "checks", "3 of the four audits pass"},
		{"page_size=1000 page_cap=2000 open_rows=500", "headline", "missed nothing"},
		{"seed=60 levels=1 open_rows=20 history_rows=0 page_size=10", "regions", "Every regional total is exactly right"},
		{"oversize=200", "clipping", "costs nothing"},
	} {
		assert.Contains(t, labtest.Finding(labtest.Run(t, collect.Lab, labtest.Params(c.params)), c.finding), c.want, c.params)
	}
}

func TestMarksAreWhereChecksFlip(t *testing.T) {
	var flips []float64
	for _, mark := range labtest.Run(t, collect.Lab, nil).Marks {
		if mark.Param == "threshold" {
			flips = append(flips, mark.Value)
		}
	}
	assert.ElementsMatch(t, []float64{70.5, 2016.2, 9899.9}, flips)
}

func TestLargeSourcesAreBinnedOrRefused(t *testing.T) {
	_, said := labtest.Draw(labtest.Run(t, collect.Lab, labtest.Params("open_rows=200000")), "map", nil)
	assert.Contains(t, said, "makes the damage look larger than it is")
	assert.Contains(t, labtest.Refusal(t, collect.Lab, labtest.Params("open_rows=200000 levels=1 page_size=1")), "Raise page_size")
}
