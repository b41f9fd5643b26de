package source

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
)

func TestTheGravestOutcomeIsTaken(t *testing.T) {
	api := open(Terms{})
	all := ids(follow(api, nil))
	for _, c := range []struct {
		ending Ending
		copy   []string
		want   Outcome
	}{
		{Finished, all, Complete},
		{Finished, slices.Concat(all, all[:1]), Duplicates},
		{Finished, slices.Concat(all[1:], all[1:]), SilentLoss},
		{Finished, slices.Concat(all[1:], []string{"x"}), Invented},
		{Failed, all, LoudFailure},
		{Failed, []string{"x"}, LoudFailure},
		{Stopped, all, NeverEnds},
	} {
		assert.Equal(t, c.want, api.JudgeIDs(c.ending, c.copy).Outcome)
	}
}

func TestEachFaultHasTermsOfItsOwn(t *testing.T) {
	v, err := (&lab.Lab{Params: Params()}).Check(nil)
	require.NoError(t, err)
	seen := []Terms{TermsOf(v)}
	for _, id := range FaultIDs() {
		assert.NotContains(t, seen, TermsOf(v, id), id)
		seen = append(seen, TermsOf(v, id))
	}
}
