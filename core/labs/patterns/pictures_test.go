package patterns

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/site/locale"
)

// chips returns the text in each of a picture's boxes of a tone, in the order in which they are drawn.
func chips(c *lab.Canvas, tone lab.Tone) []string {
	var texts []string
	for i, shape := range c.Shapes[:len(c.Shapes)-1] {
		next := c.Shapes[i+1]
		if shape.Form == lab.FormRect && shape.H >= 22 && shape.Tone == tone && shape.Style&lab.Outline != 0 && next.Form == lab.FormText {
			texts = append(texts, locale.For("en", Lab).Text(next.Value))
		}
	}
	return texts
}

func drawn(t *testing.T, query string, view lab.Params) *lab.Canvas {
	c, _ := labtest.Draw(labtest.Run(t, Lab, link(t, query)), "steps", view)
	return c
}

func TestTheMapHoldsAValueOnce(t *testing.T) {
	assert.Equal(t, []string{"5", "7"}, chips(drawn(t, "pattern=two_sum&values=5,5,5,7", nil), lab.Warn))
	itself := drawn(t, "pattern=two_sum&values=3,5&target=10", lab.Params{"_solution": "pairs_with_itself"})
	assert.Equal(t, []string{"3", "5"}, chips(itself, lab.Warn), "the 5 that finds itself is in the map")
}

func TestEveryPairOfPositionsHasItsTiles(t *testing.T) {
	const query = "pattern=two_pointers&values=1,9,4,2&target=3"
	assert.Equal(t, []string{"1", "2", "1", "2"}, chips(drawn(t, query, nil), lab.Good), "as given, and sorted")
	wrong := drawn(t, "pattern=two_pointers&values=9,1,4,2&target=5", lab.Params{"_solution": "does_not_sort"})
	assert.Equal(t, []string{"1", "4"}, chips(wrong, lab.Good), "the right answer, on sorted tiles")
	assert.Equal(t, []string{"2", "9", "9", "1", "4", "2"}, chips(wrong, lab.Faint))
}

func TestTheBottomOfADeepStackIsOnTheStack(t *testing.T) {
	var links []string
	for child := 1; child <= 2*mostHeld; child++ {
		links = append(links, writeLink(0, child))
	}
	r := labtest.Run(t, Lab, lab.Params{"pattern": "descendants", "links": strings.Join(links, "\n")})
	start, _ := labtest.Draw(r, "steps", lab.Params{"_step": "0"})
	assert.Len(t, chips(start, lab.Warn), 2, "the root, in the graph and on the stack")
	pushed, _ := labtest.Draw(r, "steps", lab.Params{"_step": "1"})
	assert.Empty(t, chips(pushed, lab.Faint))
}

func TestBreakItChangesOnlyWhatIsInSight(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *pattern) {
		for _, mistake := range p.mistakes {
			set, err := Lab.Act(labtest.Run(t, Lab, lab.Params{"pattern": p.id}).Values, "break:"+mistake)
			require.NoError(t, err)
			for name, value := range set {
				param := Lab.Param(name)
				if param != nil && name != "pattern" {
					assert.True(t, slices.Contains(param.ShownFor, p.id), "%s sets %s", mistake, name)
					assert.True(t, !param.Advanced || value == param.Default, "%s leaves %s folded away", mistake, name)
				}
			}
		}
	})
}

func TestAFirstPositionIsAlwaysSaid(t *testing.T) {
	for query, want := range map[string]struct {
		answer any
		said   string
	}{
		"pattern=lower_bound&target=3&values=100: 1,3,5":          {101, "Positions count from 100, the number before the colon."},
		"pattern=lower_bound&target=3&values=100: 1,3,5&offset=7": {101, "Positions count from 100, the number before the colon."},
		"pattern=lower_bound&target=3&values=1,3,5&offset=7":      {8, "Positions count from 7, since “First position” is set"},
		"pattern=two_sum&target=8&values=100: 1,3,5":              {"1, 2", "which only the lower bound uses"},
	} {
		r := labtest.Run(t, Lab, link(t, query))
		assert.Equal(t, want.answer, cell(r, "right", "value"), query)
		assert.Contains(t, labtest.Finding(r, "input"), want.said)
	}
	assert.Contains(t, labtest.Refusal(t, Lab, link(t, "pattern=lower_bound&values=9999999999: 1")), "above the limit")
	assert.Contains(t, labtest.Refusal(t, Lab, link(t, "pattern=lower_bound&values=1: 5%0A2: 6")), "line 2")
}
