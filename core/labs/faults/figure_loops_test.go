package faults

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/site/locale"
)

func TestEachLoopSlipsAsTheLessonSays(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for _, test := range []struct{ id, view, want string }{
		{"plain", "", "all 10 rows"},
		{"gap", "", "G, H, I and J never came"},
		{"gap", "_gap_size=4", "right: 7 rows"},
		{"total", "", "I and J never came"},
		{"total", "_total_told=14", "all 10 rows"},
		{"window", "", "H, I and J never came"},
		{"shift", "", "but F never came"},
		{"shift", "_shift_kind=insert", "but F came twice"},
		{"shift", "_shift_place=7", "right: 9 rows"},
		{"edit", "", "J never came, and B came twice"},
		{"edit", "_edit_minute=5", "all 10 rows"},
		{"group", "", "C, E and J never came"},
		{"group", "_group_rows=1", "all 10 rows"},
		{"stuck", "", "never ends"},
		{"stuck", "_stuck_size=5", "all 10 rows"},
		{"late", "", "but J never came"},
		{"expiry", "", "never ends, and never reaches E, F, G, H, I and J"},
		{"lost", "", "E, F, G and H never came"},
	} {
		_, said := labtest.Draw(r, test.id, labtest.Params(test.view))
		assert.Contains(t, said, test.want, "%s %s", test.id, test.view)
	}
}

// At every knob, a repaired loop is complete, and every step of either loop marks a line that is shown.
func TestRepairsHoldAndStepsFollowTheListing(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	loops := &lab.Result{}
	addLoops(loops)
	for _, figure := range loops.Figures {
		first, _ := labtest.Draw(r, figure.ID, nil)
		views := []lab.Params{{}}
		for _, knob := range first.Knobs {
			for at := knob.Least; at <= knob.Most; at++ {
				views = append(views, lab.Params{knob.Name: lab.Number(at)}, lab.Params{knob.Name: lab.Number(at), "_shift_kind": "insert"})
			}
		}
		for _, view := range views {
			assertSteps(t, r, figure.ID, view)
			repaired := view.With(lab.Params{"_" + figure.ID + "_fix": "1"})
			assert.Equal(t, lab.Good, assertSteps(t, r, figure.ID, repaired).Tone, "%s %v", figure.ID, repaired)
		}
	}
}

// assertSteps plays a scene, and returns its conclusion.
func assertSteps(t *testing.T, r *lab.Result, id string, view lab.Params) *lab.Finding {
	last, _ := labtest.Draw(r, id, view)
	assert.LessOrEqual(t, last.Steps.Last, 16, "%s %v", id, view)
	lines := strings.Split(locale.For("en", Lab).Text(last.Listing.Text), "\n")
	hidden := lab.Either(last.Listing.Repaired, "-", "+")
	for step := range last.Steps.Last + 1 {
		c, said := labtest.Draw(r, id, view.With(lab.Params{last.Steps.Name: lab.Number(step)}))
		assert.NotContains(t, said, locale.Missing)
		if c.Listing.Running == 0 {
			assert.Contains(t, said, "Meanwhile")
			continue
		}
		line := lines[c.Listing.Running-1]
		assert.False(t, strings.HasPrefix(line, hidden), "%s %v: step %d marks %q", id, view, step, line)
		for start, code := range map[string]string{"Request": "get(", "The loop keeps": "copy", "The loop ends": "print", "Time passes": "sleep"} {
			if strings.HasPrefix(said, start) {
				assert.Contains(t, line, code, "%s %v: %s", id, view, said)
			}
		}
	}
	require.NotNil(t, last.Conclusion)
	return last.Conclusion
}
