package patterns

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestEditing(t *testing.T) {
	press := func(query, action string) lab.Params {
		set, err := Lab.Act(labtest.Run(t, Lab, link(t, query)).Values, action)
		require.NoError(t, err)
		return set
	}
	const floor = "pattern=grid_path&grid=S.%23/..G"
	for action, want := range map[string]string{
		"wall:1": "S##\n..G", "wall:2": "S..\n..G", "start:2": "..S\n..G", "goal:3": "S.#\nG..",
		"wall:0": "", "start:5": "", "wall:6": "", "wall:x": "",
	} {
		assert.Equal(t, want, press(floor, action)["grid"], action)
	}
	// A wide grid is shown around its start, and a press counts cells from the picture's corner.
	wide := strings.Repeat(".", 38) + "SG"
	assert.Equal(t, wide[:10]+"#"+wide[11:], press("pattern=grid_path&grid="+wide, "wall:0")["grid"])

	for _, p := range catalogue {
		generated := lab.Params{"pattern": p.id}
		copied := generated.With(press("pattern="+p.id, "edit"))
		assert.NotEmpty(t, copied[p.field])
		assert.Equal(t, labtest.Run(t, Lab, generated).Tables[1:], labtest.Run(t, Lab, copied).Tables[1:], p.id)
	}
}
