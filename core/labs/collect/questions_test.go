package collect

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/site/locale"
)

func TestEachProofSaysItsAnswer(t *testing.T) {
	en := locale.For("en", Lab)
	for _, student := range []string{"", "s1", "s2"} {
		prove := func(id, reply string) (*lab.Posed, *lab.Canvas, string) {
			posed, err := Lab.Pose(Lab.Question(id), student)
			require.NoError(t, err)
			r, err := Lab.Compute(posed.Case(reply))
			require.NoError(t, err)
			figure, view := posed.ProofIn(r)
			c, said := labtest.Draw(r, figure, view)
			return posed, c, said
		}
		for _, id := range []string{"all_equal", "refused"} {
			posed, _, said := prove(id, "")
			assert.Contains(t, said, "Missed: "+en.Text(posed.Answer.Value)+".", id)
		}

		posed, c, _ := prove("first_alarm", "")
		var noticing []string
		for _, shape := range c.Shapes {
			if shape.Form == lab.FormRect && shape.Tone == lab.Accent {
				noticing = append(noticing, shape.Name)
			}
		}
		assert.Equal(t, posed.Key(), noticing[0])

		posed, c, said := prove("no_wait", "20")
		marks := 0
		for _, shape := range c.Shapes {
			if shape.Tone == lab.Warn && shape.W == 4 {
				marks++
			}
		}
		assert.Contains(t, said, "so it waited "+lab.Number(marks)+" time")
		_, _, said = prove("no_wait", "900")
		assert.Contains(t, said, "Missed: ")
		_, _, said = prove("no_wait", posed.Key())
		assert.Contains(t, said, "never waited")
	}
}
