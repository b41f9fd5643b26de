package dashboard_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/labs/dashboard"
	"recount/core/labtest"
)

func TestPressingATileSwitchesIt(t *testing.T) {
	v := run(t, "").Values
	for _, press := range [][2]string{{"online", "online,counters,countries"}, {"counters", "online,countries"}, {"online", "countries"}, {"countries", ""}} {
		set, err := dashboard.Lab.Act(v, press[0])
		require.NoError(t, err)
		require.NotEmpty(t, set["cached"], "an empty value would restore the default")
		v = labtest.Run(t, dashboard.Lab, set).Values
		assert.Equal(t, press[1], v.Text("cached"))
	}
}
