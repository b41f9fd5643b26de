package patterns

import (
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

// assertTold draws every step of every solution, on a phone, and checks that each has its sentence in both languages.
func assertTold(t *testing.T, r *lab.Result) {
	for _, row := range r.Table("solutions").Rows {
		for at, last := 0, 0; at <= last; at += 1 + at/16 {
			c := &lab.Canvas{Width: 314, View: lab.Params{"_solution": row.ID, "_step": lab.Number(at)}, TextWidth: func(any) float64 { return 20 }}
			r.Figures[0].Draw(c)
			last = c.Steps.Last
			require.NotEmpty(t, c.Sentences)
			for _, lang := range locale.Languages {
				loc, text := locale.For(lang, Lab), ""
				for _, sentence := range c.Sentences {
					text += loc.Text(sentence)
				}
				for _, shape := range c.Shapes {
					text += loc.Text(shape.Value)
					require.Less(t, shape.X+shape.Y+shape.W+shape.H, 2000.0)
				}
				require.NotContains(t, text, locale.Missing, "%v %v", r.Values.Changed(), c.View)
			}
		}
	}
}

func TestEveryStepIsTold(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *problem) {
		for _, size := range []string{"0", "1", "7", "24"} {
			if r, err := Lab.Compute(lab.Params{"pattern": p.id, "size": size, "window": "1"}); err == nil {
				assertTold(t, r)
			} else {
				assert.Equal(t, "0", size)
			}
		}
	})
}

func TestOnlyLuckyMistakesOfferToBreak(t *testing.T) {
	c, _ := labtest.Draw(labtest.Run(t, Lab, lab.Params{"text": "abba"}), "steps", nil)
	var actions []string
	for _, button := range c.Buttons {
		actions = append(actions, button.Action)
	}
	assert.Equal(t, "break:starts_over break:bytes", strings.Join(actions, " "))
}
