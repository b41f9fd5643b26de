package lab_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
)

func TestAChosenRowIsTheSameAtEveryWidth(t *testing.T) {
	rows := slices.Repeat([]lab.Tone{lab.Good}, 9000)
	rows[30], rows[139], rows[140] = lab.Warn, lab.Warn, lab.Bad
	for state, want := range map[string]int{
		"46": 46, "138-140": 140, "138-139": 139, "0-2": 0, "8999-9001": 8999, "50-40": 50, "50-x": 50,
		"": 30, "9000": 30, "-1": 30, "x": 30,
	} {
		for _, width := range []float64{280, 314, 760} {
			c := &lab.Canvas{Width: width, View: lab.Params{"_row": state}}
			row := c.ChosenRow("_row", rows)
			assert.Equal(t, want, row, state)
			m := c.NewRowMap(0, rows, 50)
			m.Offer("_row", row, lab.Msg{})
			assert.True(t, m.Picked*m.Bin <= row && row < (m.Picked+1)*m.Bin, "the outlined cell holds the row")
		}
	}
}

func TestNextDamagedGoesRound(t *testing.T) {
	rows := []lab.Tone{lab.Good, lab.Warn, lab.Faint, lab.Bad}
	assert.Equal(t, []int{1, 3, 1}, []int{lab.NextDamaged(rows, -1), lab.NextDamaged(rows, 1), lab.NextDamaged(rows, 3)})
	assert.Equal(t, -1, lab.NextDamaged(rows[:1], 0))
}
