package limiters

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestFaultsOnAKnownTimeline(t *testing.T) {
	// From 0 to 100 s, the store is down from 30 to 70, and at 50 the clock goes back to 5.
	params := lab.Params{"limit": "1", "period": "20", "arrivals": "0\n40\n41\n55\n80\n100"}
	r := labtest.Run(t, Lab, params)
	assert.Equal(t, []any{6, 2, 0, 3}, r.Table("outage").Rows[1].Cells)
	assert.Equal(t, []any{3, 0, 1, 1}, r.Table("outage").Rows[2].Cells)
	assert.Equal(t, []any{5, 1, 0, 2}, r.Table("clock").Rows[0].Cells)
	assert.Equal(t, []any{2, 0, 2, 1}, r.Table("clock").Rows[1].Cells)

	sound := labtest.Run(t, Lab, params.With(lab.Params{"outage": "0", "clock_step": "0"}))
	assert.Equal(t, lab.Good, sound.Finding("outage").Tone)
	assert.Equal(t, lab.Good, sound.Finding("clock").Tone)
}
