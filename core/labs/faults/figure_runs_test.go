package faults

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestAFullRunEndsAsItsCellOfTheMatrix(t *testing.T) {
	alone, combined := labtest.Run(t, Lab, nil), labtest.Run(t, Lab, lab.Params{"combine": "yes"})
	// A scene has its fault even while the matrix has not.
	without := labtest.Run(t, Lab, lab.Params{"faults": ""})
	for _, run := range fullRuns {
		for _, fault := range run.faults {
			scene, matrix := without, alone
			if fault == together {
				scene, matrix = alone, combined
			}
			for _, name := range run.collectors {
				c, _ := labtest.Draw(scene, run.id, lab.Params{"_" + run.id + "_fault": fault, "_" + run.id + "_collector": name})
				row, said := fault+"."+name, c.Conclusion.Msg
				assert.Equal(t, "run."+string(matrix.Quote("outcomes", row, "outcome").(lab.Word)), said.Key, row)
				for arg, column := range map[string]string{"made": "requests", "lacking": "missed", "extra": "duplicated"} {
					value, _ := said.Arg(arg)
					assert.Equal(t, matrix.Quote("outcomes", row, column), value, "%s %s", row, column)
				}
			}
		}
	}
}

func TestAFullRunShowsNoLossBeforeItsEnd(t *testing.T) {
	c, said := labtest.Draw(labtest.Run(t, Lab, nil), "ends", lab.Params{"_ends": "6"})
	assert.Equal(t, "So far: 19 of 38 requests.", said)
	assert.Len(t, marks(c), 1)
	assert.Contains(t, marks(c), awaited)
}

// marks returns the outlines on a band, by tone.
func marks(c *lab.Canvas) map[lab.Tone][]lab.Point {
	outlines := map[lab.Tone][]lab.Point{}
	for _, shape := range c.Shapes {
		if shape.Form == lab.FormPolygon && len(shape.Points)%2 == 0 {
			outlines[shape.Tone] = shape.Points
		}
	}
	return outlines
}

func TestABandMarksEachColumnsShare(t *testing.T) {
	c := &lab.Canvas{Width: 12}
	var fates []lab.Tone
	for _, column := range [][]lab.Tone{{lab.Bad, lab.Bad}, {lab.Good, lab.Bad}, {lab.Good, lab.Warn}} {
		fates = append(fates, slices.Repeat(column, 50)...)
	}
	drawBand(c, 0, fates, 2)
	assert.Equal(t, map[lab.Tone][]lab.Point{
		lab.Bad:  {{X: 0, Y: 56}, {X: 0, Y: 0}, {X: 4, Y: 0}, {X: 4, Y: 28}, {X: 8, Y: 28}, {X: 8, Y: 56}},
		lab.Warn: {{X: 8, Y: 0}, {X: 8, Y: 28}, {X: 12, Y: 28}, {X: 12, Y: 0}},
	}, marks(c))
}

func TestABandsColumnsKeepInStepWithPages(t *testing.T) {
	assert.Equal(t, 10, rowsPerColumn(1877, 50))
	assert.Equal(t, 14, rowsPerColumn(1877, 7))
	assert.Equal(t, 10, rowsPerColumn(1877, 997))
}

func TestOnAPhoneEveryClippedPageHasAStripeOfItsOwn(t *testing.T) {
	const pages, corners = 37, 4
	page := slices.Concat(slices.Repeat([]lab.Tone{lab.Good}, 40), slices.Repeat([]lab.Tone{lab.Bad}, 10))
	c := &lab.Canvas{Width: 298}
	drawBand(c, 0, slices.Repeat(page, pages), len(page))
	assert.Len(t, marks(c)[lab.Bad], pages*corners)
}

func TestAHeavyRunThatWasNotAskedForIsNotMade(t *testing.T) {
	r := labtest.Run(t, Lab, labtest.Params("faults=clipping open_rows=50000 levels=1"))
	c, said := labtest.Draw(r, "shifts", lab.Params{"_shifts_fault": "ties"})
	assert.Empty(t, c.Shapes)
	assert.Contains(t, said, "Choose this one there")
}
