package engine

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core"
	"recount/core/lab"
	"recount/site/protocol"
)

// drawProof returns the figure that a card asks for, and its state.
func drawProof(t *testing.T, labID string, card drawnCard) (html string, state lab.Params) {
	require.NotNil(t, card.Proof)
	require.Contains(t, card.HTML, "proof-run")
	slot := "figure:" + card.Proof.Figure
	asked := request(labID, "en", protocol.Render{Slots: []string{slot}, Proof: new(true)})
	state = lab.Params{}
	for _, pair := range card.Proof.State {
		asked.State = append(asked.State, Pair{Name: pair[0], Value: pair[1]})
		state[pair[0]] = pair[1]
	}
	var reply struct{ Value struct{ Slots lab.Params } }
	require.NoError(t, json.Unmarshal(newServer().Handle(asked), &reply))
	require.Contains(t, reply.Value.Slots[slot], "<svg")
	return reply.Value.Slots[slot], state
}

func TestEveryProofIsOfTheStudentsCaseAndCannotLeaveIt(t *testing.T) {
	changesCase := regexp.MustCompile(`data-(act|cell-act)=|data-(for|pick)="[^_]|data-set="[^"]*[{,]&#34;[^_]`)
	for _, l := range core.Labs {
		for i := range l.Questions {
			posed, err := l.Pose(&l.Questions[i], "s1")
			require.NoError(t, err)
			mark := &protocol.Mark{Reply: posed.Key(), Right: true}
			html, state := drawProof(t, l.ID, drawCard(t, l.ID, "tr", protocol.Question{ID: posed.ID, Student: "s1", Mark: mark, Show: new(protocol.ShowReply)}))
			assert.Empty(t, changesCase.FindString(html), "%s/%s", l.ID, posed.ID)
			for name := range state {
				if strings.HasPrefix(name, "_") {
					delete(state, name)
				}
			}
			values, err := l.Check(posed.Case(posed.Key()))
			require.NoError(t, err)
			assert.Equal(t, values.Changed(), state, "%s/%s", l.ID, posed.ID)
		}
	}
}

func TestOnlyAMissOpensItsProofUnasked(t *testing.T) {
	for name, c := range map[string]struct {
		asked protocol.Question
		opens bool
	}{
		"a miss":         {protocol.Question{Check: new("1")}, true},
		"a right reply":  {protocol.Question{Check: new("2964")}, false},
		"no number":      {protocol.Question{Check: new("x")}, false},
		"a stored miss":  {protocol.Question{Mark: &protocol.Mark{Reply: "1"}}, false},
		"before a reply": {protocol.Question{Show: new(protocol.ShowKey)}, false},
	} {
		c.asked.ID, c.asked.Student = "refused", "2027-041"
		assert.Equal(t, c.opens, drawCard(t, "collect", "en", c.asked).Proof != nil, name)
	}
}

func TestAGoalsProofIsOfTheReplyOrOfAValueThatReachesIt(t *testing.T) {
	missed := drawCard(t, "collect", "en", protocol.Question{ID: "no_wait", Check: new("5")})
	html, state := drawProof(t, "collect", missed)
	assert.Equal(t, "5", state["page_size"])
	assert.Equal(t, lab.LastStep, state["_step"])
	assert.Contains(t, html, "so it waited")

	assert.NotContains(t, missed.HTML, "A run that reaches the goal")

	asked := protocol.Question{ID: "no_wait", Mark: &protocol.Mark{Reply: "5"}, Show: new(protocol.ShowKey)}
	_, state = drawProof(t, "collect", drawCard(t, "collect", "en", asked))
	assert.Equal(t, "5", state["page_size"], "a marked goal keeps its key")

	asked.Round = new(1)
	reached := drawCard(t, "collect", "en", asked)
	html, _ = drawProof(t, "collect", reached)
	assert.Contains(t, html, "never waited")
	assert.Nil(t, reached.Mark)
}

func TestPracticeNeverReadsLikeTheStudentsOwnCase(t *testing.T) {
	prompt := regexp.MustCompile(`(?s)class="prompt"[^>]*>(.*?)</p>`)
	for _, l := range core.Labs {
		for _, q := range l.Questions {
			own := drawCard(t, l.ID, "tr", protocol.Question{ID: q.ID}).HTML
			other := drawCard(t, l.ID, "tr", protocol.Question{ID: q.ID, Round: new(1)}).HTML
			same := prompt.FindStringSubmatch(own)[1] == prompt.FindStringSubmatch(other)[1]
			assert.Equal(t, same, strings.Contains(other, "değişenler"), "%s/%s", l.ID, q.ID)
			assert.NotContains(t, other, `data-do="answer"`)
		}
	}
}
