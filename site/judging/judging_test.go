package judging

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/exercises"
	"recount/site/locale"
	"recount/site/protocol"
)

func ask[T any](t *testing.T, server *protocol.Server, lang string, call any) (value T, problem string) {
	var reply struct {
		Value        T
		Error, Crash string
	}
	strings := &protocol.Strings{Common: locale.Common(lang), Own: locale.Own(lang, "faults")}
	require.NoError(t, json.Unmarshal(server.Handle(protocol.Request{Lab: "faults", Lang: lang, Strings: strings, Call: call}), &reply))
	require.Empty(t, reply.Crash)
	return reply.Value, reply.Error
}

func page(name, value string) protocol.APICall {
	return protocol.APICall{Method: "request", Args: []protocol.Pair{{Name: name, Value: value}}}
}

func TestCallsReachTheirOwnSourceAndStrayOnesAreCutOff(t *testing.T) {
	server := protocol.NewServer(new(Judge))
	runs, _ := ask[int](t, server, "en", protocol.OpenAttempt{Exercise: "scope"})
	assert.Equal(t, exercises.Seeds, runs)
	replies, _ := ask[[]map[string]any](t, server, "en", protocol.AnswerCalls{Calls: []protocol.APICall{
		{Method: "token"}, {Run: 2, Method: "token"}, page("limit", "3"), page("limit", "x"), {Run: 20, Method: "wait"}, {Run: -1, Method: "wait"},
	}})
	assert.Equal(t, "full", replies[0]["scope"])
	assert.Equal(t, "open", replies[1]["scope"])
	assert.Len(t, replies[2]["records"], 3)
	assert.Contains(t, replies[3]["error"], "limit: “x”")
	assert.Equal(t, make([]map[string]any, 2), replies[4:])

	_, problem := ask[any](t, server, "en", protocol.JudgeAttempt{Endings: []protocol.Ending{{Kind: "threw"}}})
	assert.Contains(t, problem, "Run it again")
}

func TestEveryEndingHasAVerdictThatEscapesTheLearnersText(t *testing.T) {
	endings := []protocol.Ending{{Kind: "returned", IDs: []string{"<i>"}}}
	for _, kind := range []string{"returned", "returned_early", "threw", "crashed", "cut_off", "no_function", "no_array", "no_id", "too_many"} {
		endings = append(endings, protocol.Ending{Kind: kind})
	}
	for _, lang := range locale.Languages {
		for _, ending := range endings {
			server := protocol.NewServer(new(Judge))
			ask[int](t, server, lang, protocol.OpenAttempt{Exercise: "ties"})
			ask[any](t, server, lang, protocol.AnswerCalls{Calls: []protocol.APICall{{Method: "request"}, {Method: "wait"}, page("<i>", "<i>"), page("after", "1")}})
			others := slices.Repeat([]protocol.Ending{{Kind: "threw"}}, exercises.Seeds-1)
			judged, _ := ask[protocol.Judged](t, server, lang, protocol.JudgeAttempt{Endings: append([]protocol.Ending{ending}, others...)})
			assert.False(t, judged.Passed)
			assert.Contains(t, judged.HTML, "&lt;i&gt;")
			assert.NotContains(t, judged.HTML, "<i>")
			assert.NotContains(t, judged.HTML, locale.Missing)
		}
	}
}
