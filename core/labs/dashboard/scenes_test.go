package dashboard_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestScenesConcludeWhatTheLessonSays(t *testing.T) {
	for _, c := range []struct{ params, scene, view, want string }{
		{"", "bill", "", "waits 11.6 ms. Over a day’s 5,000 views, the database works for 59.08 s"},
		{"cached=", "bill", "", "5,458.00 s"},
		{"hour=20", "ageing", "", "still says"},
		{"hour=20", "ageing", "_ageing_tile=counters", "2,124, and that is exactly right"},
		{"", "remedy", "_remedy=0", "may be cached is “Active counters”"},
		{"", "remedy", "_remedy=2", "stop here"},
		{busySite, "remedy", "", "no tile is left"},
		{"", "stamp", "", "ran once, but 3 views showed yesterday’s"},
		{"", "stamp", "_stamp_slow=1", "ran 2 times"},
		{"", "stamp", "_stamp_undo=1", "ran 3 times"},
		{"", "flight", "", "ran once, but the pool was full and 1 view queued"},
		{"", "flight", "_flight_pool=4", "nobody queued"},
		{"", "background", "", "ran once, but 4 views showed yesterday’s"},
		{"", "background", "_background_undo=1", "ran 3 times"},
		{"", "early", "", "ran once, nobody queued"},
		{"", "early", "_early_beta=0", "ran 2 times"},
		{"", "early", "_early_beta=3", "ran 2 times"},
		{"", "broken", "_broken_policy=stamp_before", "nobody tries again"},
		{"", "broken", "_broken_policy=stamp_after", "recovered"},
		{"", "broken", "_broken_policy=single_flight", "recovered"},
		{"", "broken", "_broken_policy=serve_stale", "recovered"},
		{"fail=since", "missing", "", "The truth is 2006"},
		{"active=0", "missing", "", "This zero was counted"},
		{"", "counted", "", "would say 379,174. Of those, 2,124"},
	} {
		_, said := labtest.Draw(run(t, c.params), c.scene, labtest.Params(c.view))
		assert.Contains(t, said, c.want, c)
	}
}

func TestTheSmallPoolObeysLittlesLaw(t *testing.T) {
	r := run(t, "")
	for pool := 1; pool <= 4; pool++ {
		for seconds := 1; seconds <= 4; seconds++ {
			c, _ := labtest.Draw(r, "queue", labtest.Params(fmt.Sprintf("_queue_pool=%d _queue_seconds=%d", pool, seconds)))
			assert.Equal(t, lab.BadIf(seconds > pool), c.Conclusion.Tone)
		}
		c, _ := labtest.Draw(r, "rush", lab.Params{"_rush_pool": lab.Number(pool)})
		runs, _ := c.Conclusion.Msg.Arg("runs")
		assert.Equal(t, pool, runs, "one refresh in every process")
	}
}

func TestAViewThatHasArrivedStaysOnTheStage(t *testing.T) {
	r := run(t, "")
	for _, scene := range []string{"queue", "rush", "stamp", "flight", "background", "early", "broken"} {
		end, _ := labtest.Draw(r, scene, nil)
		seen := 0
		for step := range end.Steps.Last + 1 {
			c, _ := labtest.Draw(r, scene, lab.Params{end.Steps.Name: lab.Number(step)})
			places := map[lab.Point]bool{}
			for _, shape := range c.Shapes {
				if shape.Form == lab.FormCircle {
					places[lab.Point{X: shape.X, Y: shape.Y}] = true
				}
			}
			assert.Contains(t, []int{seen, seen + 1}, len(places), "%s, step %d", scene, step)
			assert.Equal(t, end.Height, c.Height)
			seen = len(places)
		}
		assert.Equal(t, 5, seen, scene)
	}
}

func TestTheFramesOfTheCountAreNamedWhereThereIsRoom(t *testing.T) {
	for params, want := range map[string]int{"": 2, "issued=100 active=100": 0} {
		c, _ := labtest.Draw(run(t, params), "counted", nil)
		names := 0
		for _, shape := range c.Shapes {
			if shape.Style&lab.End != 0 {
				names++
			}
		}
		assert.Equal(t, want, names, params)
	}
}
