package faults

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/source"
	"recount/site/locale"
)

func modelOf(t require.TestingT, params lab.Params) *model {
	v, err := Lab.Check(params)
	require.NoError(t, err)
	m, err := newModel(v)
	require.NoError(t, err)
	return m
}

// The signs are the matrix's own, in the order of the collectors.
func TestTheMatrixAtTheDefaults(t *testing.T) {
	want := map[string]string{
		"late_rows":       "✓✓✓−−✓✓",
		"clipping":        "−−✓✓−✓✓",
		"ties":            "−−✓✓✓✓✓",
		"timestamp_ties":  "✓✓✓−∞✓✓",
		"churn":           "−−✓+✓✓✓",
		"window_cap":      "−−−✓✓−✓",
		"scope":           "−−−−−−!",
		"short_page":      "✓−−✓−✓✓",
		"limit_as_end":    "−−−−−✓✓",
		"cursor_expiry":   "✓✓−✓✓∞✓",
		"lost_response":   "!!!!!−✓",
		"estimated_total": "−✓✓✓✓✓✓",
	}
	for _, seed := range []string{"4711", "0", "1", "2", "3", "4294967295"} {
		got := map[string]string{}
		for _, s := range modelOf(t, lab.Params{"seed": seed}).scenes {
			for _, trial := range s.trials {
				got[s.id] += looks[trial.outcome].sign
			}
		}
		assert.Equal(t, want, got, seed)
	}
}

func TestFiguresThatCanBeWorkedByHand(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for id, missed := range map[string]int{
		"clipping.offset_total":        37 * 10,
		"clipping.offset_short":        1877 - 40,
		"ties.offset_total":            35, // as in the collect lab
		"timestamp_ties.watermark_gt":  15*70 + 27,
		"timestamp_ties.watermark_gte": 1877 - 50,
		"window_cap.cursor_empty":      1877 - 1000,
		"scope.careful":                477,
		"limit_as_end.cursor_empty":    1877 - 12*50,
		"cursor_expiry.cursor_empty":   1877 - 15*50,
		"lost_response.blind_retry":    4 * 50,
		"estimated_total.offset_total": 1877 - 1700,
	} {
		assert.Equal(t, missed, r.Int("outcomes", id, "missed"), id)
	}
}

// anySource draws a small source and any strengths, however unkind.
func anySource(t *rapid.T, faults []string) lab.Params {
	params := lab.Params{"faults": strings.Join(faults, ","), "combine": "yes", "seed": lab.Number(int(rapid.Uint32().Draw(t, "seed")))}
	for _, p := range []struct {
		name        string
		least, most int
	}{
		{"open_rows", 1, 300}, {"history_rows", 0, 100}, {"page_size", 1, 60}, {"lag", 1, 100}, {"page_cap", 1, 60}, {"levels", 1, 50},
		{"stamp_step", 1, 150}, {"churn", 0, 8}, {"window_rows", 1, 200}, {"void_pct", 0, 90}, {"quota", 1, 15}, {"stall_every", 1, 20},
		{"lose_every", 1, 12}, {"total_off_pct", -99, 200},
	} {
		params[p.name] = lab.Number(rapid.IntRange(p.least, p.most).Draw(t, p.name))
	}
	params["lookback"] = params["lag"]
	return params
}

func anyFaults(t *rapid.T) []string {
	return slices.DeleteFunc(slices.Clone(source.Faults), func(id string) bool { return rapid.Bool().Draw(t, "no "+id) })
}

func TestCarefulEndsCompleteOrFailsLoudly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := modelOf(t, anySource(t, anyFaults(t))).tabled[0]
		got := s.trials[carefulAt]
		require.Contains(t, []outcome{complete, loudFailure}, got.outcome)
		assert.Zero(t, got.duplicated)
		if s.terms.Scope == source.FullScope && s.terms.VoidPct == 0 && (s.terms.LoseEvery == 0 || s.terms.LoseEvery > 2) {
			assert.Equal(t, complete, got.outcome, "it gave up without need")
		}
	})
}

func TestCarefulSurvivesEveryCombinationAtTheDefaults(t *testing.T) {
	m := modelOf(t, lab.Params{"faults": "ties"})
	v, err := Lab.Check(nil)
	require.NoError(t, err)
	for bits := range 1 << len(source.Faults) {
		var faults []string
		for i, id := range source.Faults {
			if bits>>i&1 == 1 {
				faults = append(faults, id)
			}
		}
		got := trial{scene: &scene{terms: Terms(v, faults)}, collector: &collectors[carefulAt]}
		m.try(&got, &referee{Session: m.data.Open(got.scene.terms)})
		require.Equal(t, slices.Contains(faults, "scope"), got.outcome != complete, faults)
		require.NotEqual(t, stuck, got.failure, faults)
	}
}

func TestTheBoundsOfCareful(t *testing.T) {
	for params, want := range map[string]string{
		"faults=late_rows lag=300":                                 "Even the careful collector lost rows in silence",
		"faults=late_rows lag=300 lookback=300":                    "every row exactly once",
		"faults=short_page,window_cap window_rows=100 combine=yes": "1 that ended with an error",
		"faults=lost_response lose_every=1":                        "1 that ended with an error",
	} {
		assert.Contains(t, labtest.Finding(labtest.Run(t, Lab, labtest.Params(params)), "scores"), want, params)
	}
}

func TestWithoutAFaultEveryCollectorIsComplete(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		params := anySource(t, nil)
		for _, got := range modelOf(t, params).tabled[0].trials {
			// A page of one row holds only the overlap, so "at least as new" cannot move.
			if params["page_size"] != "1" || got.collector.id != "watermark_gte" {
				assert.Equal(t, complete, got.outcome, got.id())
			}
		}
	})
}

func TestEveryLossIsPutDownToItsFault(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		params := anySource(t, []string{rapid.SampledFrom(source.Faults).Draw(t, "fault")})
		params["combine"], params["page_size"] = "no", lab.Number(rapid.IntRange(2, 60).Draw(t, "page size above one"))
		modelOf(t, params).eachReplay(func(p *replay) {
			for _, loss := range p.losses {
				assert.Equal(t, p.scene.id, loss.Cause.ID(), p.id())
			}
		})
	})
}

func TestAReplayAgreesWithItsTrialAndItsLog(t *testing.T) {
	english := locale.For("en", Lab)
	rapid.Check(t, func(t *rapid.T) {
		m := modelOf(t, anySource(t, anyFaults(t)))
		chosen := &m.tabled[0].trials[rapid.IntRange(0, carefulAt).Draw(t, "collector")]
		before := *chosen
		p := m.replayOf(chosen)
		assert.Equal(t, before, *chosen)
		assert.Len(t, p.entries, p.requests)
		missed := 0
		for _, loss := range p.losses {
			assert.LessOrEqual(t, loss.Request, p.requests)
			assert.NotContains(t, english.Text(loss.Why()), locale.Missing)
			if !loss.Repeated {
				missed += len(loss.Rows)
			}
		}
		assert.Equal(t, p.missed, missed)
	})
}

func TestACellShowsItsFirstWrongRequest(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for cell, want := range map[string]string{
		"clipping.offset_total":        "request 1 (order=reading offset=0)",
		"timestamp_ties.watermark_gt":  "request 2 (order=updated_at newer_than=0:00)",
		"timestamp_ties.watermark_gte": "request 2 (order=updated_at since=0:00)",
		"window_cap.blind_retry":       "request 20 (cursor)",
		"limit_as_end.offset_short":    "request 13 (order=reading offset=600)",
		"cursor_expiry.blind_retry":    "request 16 (cursor)",
		"lost_response.blind_retry":    "request 9 (cursor)",
		"estimated_total.offset_total": "request 34 (order=reading offset=1650)",
		"scope.cursor_empty":           "no request is to blame",
		"churn.careful":                "each once",
	} {
		c, said := labtest.Draw(r, "matrix", lab.Params{"_cell": cell})
		assert.Contains(t, said, want, cell)
		assert.Len(t, c.Tables[0].Rows, loggedRequests)
	}
}

func TestTheLogSaysWhatWasAsked(t *testing.T) {
	m := modelOf(t, nil)
	for _, s := range m.scenes {
		for collector, argument := range map[string]string{"watermark_gt": "newer_than", "watermark_gte": "since"} {
			p := m.replayOf(m.chosen(s.id + "." + collector))
			for i := 1; i < len(p.entries); i++ {
				assert.Regexp(t, "^order=updated_at "+argument+`=\S+$`, p.entries[i].asked(m.data), "%s, request %d", p.id(), i+1)
			}
		}
	}
}

func TestTheMatrixShowsTheTablesFigures(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	c, _ := labtest.Draw(r, "matrix", nil)
	cells := 0
	for i, shape := range c.Shapes {
		if shape.Press == nil {
			continue
		}
		cells++
		id, written := shape.Press.Set["_cell"], c.Shapes[i+1].Value.(lab.Msg)
		assert.Equal(t, []any{"lost", r.Quote("outcomes", id, "missed"), "copies", r.Quote("outcomes", id, "duplicated")}, written.Args, id)
	}
	assert.Len(t, r.Table("outcomes").Rows, cells)
}

func TestHeavyRunsAreRefused(t *testing.T) {
	assert.Contains(t, labtest.Refusal(t, Lab, labtest.Params("open_rows=100000 page_size=1 levels=1")), "Choose fewer faults")
}
