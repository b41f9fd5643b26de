package engine

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/exercises"
	"recount/core/lab"
	"recount/site/locale"
)

func exerciseStep[T any](t *testing.T, e *Engine, lang string, args lab.Params) (value T, problem string) {
	var reply struct {
		Value        T
		Error, Crash string
	}
	require.NoError(t, json.Unmarshal(e.Handle(Request{Op: "exercise", Lab: "collect", Lang: lang, Args: args}), &reply))
	require.Empty(t, reply.Crash)
	return reply.Value, reply.Error
}

func TestExerciseCallsReachTheirOwnSourceAndStrayOnesAreCutOff(t *testing.T) {
	var e Engine
	runs, _ := exerciseStep[int](t, &e, "en", lab.Params{"step": "open", "id": "scope"})
	assert.Equal(t, exercises.Seeds, runs)
	lines := "0\ttoken\n2\ttoken\n0\trequest\tlimit\t3\n0\trequest\tlimit\tx\n20\twait\n-1\twait\n0\n"
	replies, _ := exerciseStep[[]map[string]any](t, &e, "en", lab.Params{"step": "calls", "lines": lines})
	assert.Equal(t, "full", replies[0]["scope"])
	assert.Equal(t, "open", replies[1]["scope"])
	assert.Len(t, replies[2]["records"], 3)
	assert.Contains(t, replies[3]["error"], "limit: “x”")
	assert.Equal(t, make([]map[string]any, 4), replies[4:])

	_, problem := exerciseStep[any](t, &e, "en", lab.Params{"step": "judge", "lines": "threw"})
	assert.Contains(t, problem, "Run it again")
}

func TestEveryEndingOfAnExerciseHasAVerdictThatEscapesTheLearnersText(t *testing.T) {
	for _, lang := range locale.Languages {
		for _, ending := range []string{"returned", "returned\t<i>", "returned_early", "threw", "crashed", "cut_off", "no_function", "no_array", "no_id", "too_many"} {
			var e Engine
			exerciseStep[int](t, &e, lang, lab.Params{"step": "open", "id": "ties"})
			exerciseStep[any](t, &e, lang, lab.Params{"step": "calls", "lines": "0\trequest\n0\twait\n0\trequest\t<i>\t<i>\n0\trequest\tafter\t1"})
			judged, _ := exerciseStep[map[string]any](t, &e, lang,
				lab.Params{"step": "judge", "lines": ending + strings.Repeat("\nthrew", exercises.Seeds-1)})
			assert.Equal(t, false, judged["passed"])
			assert.Contains(t, judged["html"], "&lt;i&gt;")
			assert.NotContains(t, judged["html"], "<i>")
			assert.NotContains(t, judged["html"], locale.Missing)
		}
	}
}
