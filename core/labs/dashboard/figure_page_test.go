package dashboard_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestTheStepperTurnsThePagesOneClock(t *testing.T) {
	c, _ := labtest.Draw(run(t, ""), "page", nil)
	require.Equal(t, &lab.Steps{Name: "hour", At: 12, Last: 24}, c.Steps)
	for hour, want := range map[string]string{"0": "00:00", "17": "17:00", "24": "24:00"} {
		r := run(t, c.Steps.Name+"="+hour)
		_, page := labtest.Draw(r, "page", nil)
		_, day := labtest.Draw(r, "day", nil)
		for _, said := range []string{page, day, labtest.Finding(r, "headline"), labtest.Finding(r, "days")} {
			assert.Contains(t, said, want)
		}
	}
	assert.NotEqual(t, run(t, "").Int("tiles", "yesterday", "value"), run(t, "hour=24").Int("tiles", "yesterday", "value"))
}
