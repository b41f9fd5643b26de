package costs

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestStepsTellOfDoublingAndTrees(t *testing.T) {
	r := labtest.Run(t, Lab, labtest.Params("hash=constant"))
	for step, want := range map[string]string{
		"8": "now holds 8", "9": "grows to 32 slots instead", "10": "grows to 64 slots instead", "11": "becomes a tree", "12": "joins the tree",
	} {
		_, said := labtest.Draw(r, "map", lab.Params{"_put": step})
		assert.Contains(t, said, want)
	}
	_, said := labtest.Draw(labtest.Run(t, Lab, labtest.Params("hash=good")), "map", lab.Params{"_put": "13"})
	assert.Contains(t, said, "past the limit of 12")
}

func TestEveryStepHasItsOwnSentence(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for _, figure := range []string{"array", "map", "lost_key", "heap_steps", "rounds"} {
		c, _ := labtest.Draw(r, figure, nil)
		seen := map[string]bool{}
		for step := range c.Steps.Last + 1 {
			_, said := labtest.Draw(r, figure, lab.Params{c.Steps.Name: lab.Number(step)})
			assert.NotContains(t, said, "⟦")
			seen[said] = true
		}
		assert.Len(t, seen, c.Steps.Last+1, figure)
	}
}

func TestEveryChangedKeyIsLost(t *testing.T) {
	r := labtest.Run(t, Lab, labtest.Params("items=200 changed=15"))
	assert.Equal(t, []any{200, 30, 170, 30, 230}, r.Table("lost").Rows[0].Cells)
	assert.Equal(t, []any{200, 30, 200, 0, 200}, r.Table("lost").Rows[1].Cells)
	assert.Contains(t, labtest.Finding(labtest.Run(t, Lab, labtest.Params("changed=0")), "lost"), "No key changed")
}

func TestReadingAHeapsArrayCanPassOrFail(t *testing.T) {
	assert.Contains(t, labtest.Finding(labtest.Run(t, Lab, lab.Params{"values": "[3, 2, 1]"}), "heap"), "2 of 3 places")
	assert.Contains(t, labtest.Finding(labtest.Run(t, Lab, lab.Params{"values": "-1 0 3"}), "heap"), "happens to be sorted")
}

func TestCountsHaveTheirTextbookShapes(t *testing.T) {
	r := labtest.Run(t, Lab, labtest.Params("compared=1000"))
	assert.Equal(t, 49_500, r.Int("arrays", "constant", "copies"))
	worst := (999 + 500) * 500 / 2 // one value leaves at each round, until the median is the pivot
	assert.Equal(t, worst+499, r.Int("quickselect", "first_sorted", "most"))
	assert.Equal(t, worst+499, r.Int("quickselect", "random_equal", "most"))
	assert.InDelta(t, 2+2*math.Ln2, r.Float("quickselect", "random_sorted", "per_value"), 0.6)
	for i, want := range []lab.Word{"n", "n_log_n", "n_log_n", "n_squared"} {
		got, _ := r.Cell("orders", routines[i].id, "closest")
		assert.Equal(t, want, got)
	}
}

func TestBadValuesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"1 2 x": "value 3, “x”", "1.5": "value 1", "1,000": "“000”", " ": "from 1 to 100,000", strings.Repeat("1 ", mostValues+1): "from 1 to",
	} {
		assert.Contains(t, labtest.Refusal(t, Lab, lab.Params{"values": text}), want)
	}
}

func TestAValueThatDoesNotClimbIsSaidToStay(t *testing.T) {
	_, said := labtest.Draw(labtest.Run(t, Lab, labtest.Params("values=1,2")), "heap_steps", nil)
	assert.Contains(t, said, "so it stays")
}

func TestTheMapsGetEveryItem(t *testing.T) {
	r := labtest.Run(t, Lab, labtest.Params("items=210000"))
	assert.Equal(t, 210_000, r.Int("maps", "constant", "longest"))
	assert.Equal(t, 21_000, r.Int("lost", "mutable", "lost"))
}
