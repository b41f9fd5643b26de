package faults

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/source"
)

func TestCarefulEndsCompleteOrFailsLoudly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := modelOf(t, anySource(t, anyFaults(t))).tabled[0]
		got := s.trials[carefulAt]
		require.Contains(t, []source.Outcome{source.Complete, source.LoudFailure}, got.Outcome)
		assert.Zero(t, got.Duplicated)
		if s.terms.Scope == source.FullScope && s.terms.VoidPct == 0 && (s.terms.LoseEvery == 0 || s.terms.LoseEvery > 2) {
			assert.Equal(t, source.Complete, got.Outcome, "it gave up without need")
		}
	})
}

func TestCarefulSurvivesEveryCombinationAtTheDefaults(t *testing.T) {
	m := modelOf(t, lab.Params{"faults": "ties"})
	v, err := Lab.Check(nil)
	require.NoError(t, err)
	for bits := range 1 << len(source.FaultIDs()) {
		var faults []string
		for i, id := range source.FaultIDs() {
			if bits>>i&1 == 1 {
				faults = append(faults, id)
			}
		}
		got := trial{scene: &scene{terms: source.TermsOf(v, faults...)}, collector: &collectors[carefulAt]}
		m.try(&got, &budgetedSession{Session: m.data.Open(got.scene.terms)})
		require.Equal(t, slices.Contains(faults, "scope"), got.Outcome != source.Complete, faults)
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
