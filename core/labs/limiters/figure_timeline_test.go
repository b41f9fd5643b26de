package limiters

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestEveryUserCanBeReachedThroughAShortList(t *testing.T) {
	for _, users := range []int{2, 40, 41, 1601, 1700} {
		m, err := newModel(runWith(t, "limit=1 users="+lab.Number(users)).Values)
		require.NoError(t, err)
		offered, queue := map[string]bool{}, []string{""}
		for ; len(queue) > 0; queue = queue[1:] {
			c := &lab.Canvas{View: lab.Params{"_user": queue[0]}}
			chosen := m.chooseUser(c)
			require.Contains(t, []string{"", lab.Number(chosen)}, queue[0])
			require.LessOrEqual(t, len(c.Choosers[0].Options), 3*maxListed)
			for _, option := range c.Choosers[0].Options {
				if !offered[option] {
					offered[option] = true
					queue = append(queue, option)
				}
			}
		}
		assert.Len(t, offered, users)
	}
}

func TestLanesSayWhenAnotherUserDidWorse(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"arrivals": "1 ada\n2 ada\n3 can"})
	_, said := labtest.Draw(r, "timeline", nil)
	assert.NotContains(t, said, "Another user")
	_, said = labtest.Draw(r, "timeline", lab.Params{"_user": "1"})
	assert.Contains(t, said, "Another user")
}
