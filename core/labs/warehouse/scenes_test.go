package warehouse_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func named(c *lab.Canvas, keep func(*lab.Shape) bool) (n int) {
	for _, shape := range c.Shapes {
		if shape.Name != "" && keep(shape) {
			n++
		}
	}
	return n
}

func concluded(c *lab.Canvas, name string) any {
	value, _ := c.Conclusion.Msg.Arg(name)
	return value
}

func TestTheSmallCopyCountsTheRowsThatItDraws(t *testing.T) {
	r := run(t, "")
	for period := 1; period <= 6; period++ {
		c, _ := labtest.Draw(r, "copy", lab.Params{"_copy_period": lab.Number(period)})
		assert.Equal(t, concluded(c, "with"), named(c, func(s *lab.Shape) bool { return strings.HasPrefix(s.Name, "warehouse") }))
		assert.Equal(t, concluded(c, "without"), named(c, func(s *lab.Shape) bool { return strings.HasPrefix(s.Name, "report") }))
		assert.Equal(t, lab.BadIf(period <= 2), c.Conclusion.Tone)
	}
}

func TestTheAgePeaksAtTheModelsLagUnlessRunsPileUp(t *testing.T) {
	r := run(t, "")
	for period := 2; period <= 6; period++ {
		for hours := 1; hours <= 3; hours++ {
			c, _ := labtest.Draw(r, "ages", labtest.Params(fmt.Sprintf("_ages_period=%d _ages_run=%d", period, hours)))
			peak, _ := c.Sentences[0].Arg("age")
			if hours > period {
				assert.Greater(t, peak, period+hours)
			} else {
				assert.EqualValues(t, concluded(c, "age"), peak)
			}
			assert.Equal(t, lab.BadIf(hours > period || period+hours > 5), c.Conclusion.Tone)
		}
	}
}

func TestTheSmallJoinDrawsWhatTheModelCounts(t *testing.T) {
	r := run(t, "")
	for _, want := range []struct {
		scene, view   string
		fetched, lost int
	}{{"run", "", 6, 0}, {"match", "", 2, 3}, {"match", "_match_fix=1", 2, 0}} {
		c, _ := labtest.Draw(r, want.scene, labtest.Params(want.view))
		assert.Equal(t, want.fetched, concluded(c, "fetched"))
		assert.Equal(t, want.fetched, named(c, func(s *lab.Shape) bool { return s.Form == lab.FormRect && strings.HasPrefix(s.Name, "pulled") }))
		assert.Equal(t, want.lost, concluded(c, "lost"))
		assert.Equal(t, want.lost, named(c, func(s *lab.Shape) bool { return s.Value == "?" }))
		assert.Equal(t, concluded(c, "joined"), named(c, func(s *lab.Shape) bool { return s.Form == lab.FormLine }))
	}
}

func TestTheTiesAreTheLinksOfTheTable(t *testing.T) {
	for _, params := range []string{"", "period=24", "overdue_runs=0", "occupancy_freshness=4"} {
		r := run(t, params)
		for row, view := range map[string]string{"direct": "", "warehouse": "_ties_warehouse=1"} {
			c, _ := labtest.Draw(r, "ties", labtest.Params(view))
			assert.Equal(t, r.Int("links", row, "links"), named(c, func(s *lab.Shape) bool { return s.Form == lab.FormLine }), params)
		}
	}
}

func TestNoDirectTiePassesThroughTheWarehouse(t *testing.T) {
	c, _ := labtest.Draw(run(t, "period=24"), "ties", labtest.Params("_ties_warehouse=1"))
	hub := c.Shapes[slices.IndexFunc(c.Shapes, func(s *lab.Shape) bool { return s.Name == "warehouse" })]
	direct := 0
	for _, s := range c.Shapes {
		if s.Form == lab.FormLine && s.Tone == lab.Warn {
			direct++
			assert.Less(t, max(s.Points[0].Y, s.Points[1].Y), hub.Y, s.Name)
		}
	}
	assert.Positive(t, direct)
}

func TestAnHourlyPipelineReadsMoreThanTheOverdueList(t *testing.T) {
	r := run(t, "period=1")
	pipeline := r.Float("cycles", "full_1", "read_per_day") - r.Float("reports", "occupancy", "read_per_day")
	assert.Greater(t, pipeline, r.Float("reports", "overdue", "read_per_day"))
}

func TestOnlyASampleOfMembersScalesToTheirNumber(t *testing.T) {
	r := run(t, "")
	for each := 1; each <= 5; each++ {
		view := lab.Params{"_sample_each": lab.Number(each)}
		c, _ := labtest.Draw(r, "sample", view)
		assert.Equal(t, 8*min(each, 4), concluded(c, "estimate"))
		c, _ = labtest.Draw(r, "sample", view.With(lab.Params{"_sample_fix": "1"}))
		assert.Equal(t, 8, concluded(c, "estimate"))
	}
}

func TestScenesAtFullSizeSayWhatTheLessonDoes(t *testing.T) {
	for _, c := range []struct{ params, scene, want string }{
		{"period=4", "lag", "96.1%"},
		{"speed=145 period=1", "lag", "impossible"},
		{"load=incremental period=4", "kinds", "no work for 206 of its 206"},
		{"load=incremental null_rate=1", "kinds", "No loan reaches the join"},
		{"load=merged", "kinds", "finds its work"},
	} {
		_, said := labtest.Draw(run(t, c.params), c.scene, nil)
		assert.Contains(t, said, c.want, c)
	}
}
