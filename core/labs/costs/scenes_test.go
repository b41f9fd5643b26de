package costs

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/site/locale"
)

func TestTheBoxesCountWhatTheTableDoes(t *testing.T) {
	for items := 2; items <= 9; items++ {
		r := labtest.Run(t, Lab, lab.Params{"items": lab.Number(items), "first_capacity": "1", "increment": "1"})
		for fix, rule := range []string{"constant", "double"} {
			c, said := labtest.Draw(r, "boxes", lab.Params{"_boxes_items": lab.Number(items), "_boxes_fix": lab.Number(fix)})
			copies := r.Int("arrays", rule, "copies")
			assert.Contains(t, said, fmt.Sprintf("%d appends cost %d cop", items, copies))
			assert.Equal(t, copies, namedIn(c, lab.FormRect, lab.Warn))
		}
	}
}

// namedIn counts the named shapes of a form and a tone, which leaves out a legend's.
func namedIn(c *lab.Canvas, form lab.Form, tone lab.Tone) (count int) {
	for _, shape := range c.Shapes {
		if shape.Name != "" && shape.Form == form && shape.Tone == tone {
			count++
		}
	}
	return count
}

func TestTheScenesShowWhatTheLessonSays(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for _, c := range []struct{ scene, view, said string }{
		{"chains", "", "3 of the 6 keys"},
		{"chains", "_chains_same=1", "6 of the 6 keys"},
		{"spread", "", "6 of the 6 keys"},
		{"spread", "_spread_fix=1", "3 of the 6 keys"},
		{"spread", "_spread_fix=1 _spread=1", "hash 1,376,256, spread to 1,376,277, which picks slot 5"},
		{"rehash", "_rehash_keys=12", "12 keys in 16 slots, the longest list holds 3"},
		{"rehash", "", "13 keys in 32 slots, the longest list holds 2"},
		{"doublings", "", "ends at 2,048 slots"},
		{"pivots", "", "3 rounds and 14 comparisons"},
		{"pivots", "_pivots_sorted=1 _pivots_random=1", "1 round and 8 comparisons"},
		{"pivots", "_pivots_sorted=1", "5 rounds and 30 comparisons"},
		{"insertion", "_insertion_order=sorted", "made 7 comparisons"},
		{"insertion", "_insertion_order=reversed", "made 28 comparisons. On the same input, merge sort makes 12"},
	} {
		_, said := labtest.Draw(r, c.scene, labtest.Params(c.view))
		assert.Contains(t, said, c.said, c)
	}
}

func TestThereIsADotForEachComparison(t *testing.T) {
	for seed := range 30 {
		r := labtest.Run(t, Lab, lab.Params{"seed": lab.Number(seed), "items": "1", "compared": "8"})
		c, said := labtest.Draw(r, "pivots", lab.Params{"_pivots_random": "1", "_pivots_sorted": lab.Number(seed % 2)})
		assert.Contains(t, said, "the median is 5")
		assert.Contains(t, said, fmt.Sprintf("and %d comparisons", namedIn(c, lab.FormCircle, lab.Warn)))
	}
	c, _ := labtest.Draw(labtest.Run(t, Lab, nil), "insertion", nil)
	assert.Equal(t, insertionSort([]int{5, 2, 7, 1, 8, 4, 3, 6}), namedIn(c, lab.FormCircle, lab.Warn))
}

func TestASceneKeepsItsHeightAndHasWordsAtEveryStep(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	view := labtest.Params("_chains_same=1 _rehash_keys=15 _pivots_sorted=1 _boxes_fix=1")
	for _, id := range []string{"boxes", "chains", "spread", "rehash", "pivots", "insertion"} {
		end, _ := labtest.Draw(r, id, view)
		for step := range end.Steps.Last {
			c, said := labtest.Draw(r, id, view.With(lab.Params{end.Steps.Name: lab.Number(step)}))
			assert.NotEmpty(t, said, id)
			assert.NotContains(t, said, locale.Missing, id)
			assert.Equal(t, end.Height, c.Height, id)
		}
	}
}

func TestTheCountsOfCrowdedTreesAreWholeAndApart(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"load_factor": "0.25"})
	c := &lab.Canvas{Width: labtest.PhoneWidth, TextWidth: func(value any) float64 { return 7.5 * float64(len(fmt.Sprint(value))) }}
	drawPuts(c, r.Values)
	ends := map[float64]float64{} // of the last label on each line
	for _, shape := range c.Shapes {
		if shape.Form == lab.FormText && shape.Style&lab.Middle != 0 {
			half := c.TextWidth(shape.Value) / 2
			assert.GreaterOrEqual(t, shape.X-half, ends[shape.Y], shape.Value)
			ends[shape.Y] = shape.X + half
		}
	}
	assert.Greater(t, len(ends), 3)
}
