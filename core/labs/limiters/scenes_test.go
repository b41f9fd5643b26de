package limiters

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/site/locale"
)

func TestScenesConcludeWhatTheLessonSays(t *testing.T) {
	r := runWith(t, "")
	for _, each := range [][3]string{
		{"first_test", "_test_count=7", "no 60 seconds have more than 3"},
		{"edge", "", "6 got through within 60"},
		{"edge", "_edge_start=5", "holds"},
		{"counter", "", "admitted 3 when the last 60 s were full, and refused 0"},
		{"counter", "_counter_start=2", "admitted 0 when the last 60 s were full, and refused 1"},
		{"bucket", "", "5 got through within 60"},
		{"bucket", "_bucket_gap=20", "3 of 3 got through"},
		{"queue", "", "longest wait was 39 s"},
		{"queue", "_queue_gap=15", "longest wait was 15 s"},
		{"almost", "", "is refused"},
		{"almost", "_almost_limit=5", "is admitted"},
		{"almost", "_almost_fix=1", "is admitted"},
		{"last_token", "", "paid for 2 requests"},
		{"last_token", "_last_lock=1", "paid for 1 request."},
		{"drain", "", fmt.Sprintf("paid for %d requests", r.Int("race", "unlocked", "allowed"))},
		{"dealing", "", "got 9 through"},
		{"dealing", "_deal_count=atomic_script", "got 3 through"},
		{"set_back", "", "2 were refused"},
		{"set_back", "_back_fix=1", "No answer changed"},
		{"set_back", "_back_fix=1 _back=3", "keeps going forward"},
		{"forgetting", "", "The pause bought 2"},
		{"forgetting", "_forget_after=60", "No answer changed"},
	} {
		_, said := labtest.Draw(r, each[0], labtest.Params(each[1]))
		assert.Contains(t, said, each[2], each)
	}
	c, _ := labtest.Draw(r, "dealing", labtest.Params("_deal_count=get_set"))
	assert.Equal(t, lab.Bad, c.Conclusion.Tone)
}

func TestTheSharesSayWhenTheyDoNotUseTheLimit(t *testing.T) {
	_, said := labtest.Draw(runWith(t, "limit=101"), "shares", nil)
	assert.Contains(t, said, "does not use your 101")
	_, said = labtest.Draw(runWith(t, "limit=100"), "shares", nil)
	assert.NotContains(t, said, "does not use")
}

func TestEveryStepOfEverySceneSaysOneThing(t *testing.T) {
	r := runWith(t, "")
	for _, figure := range r.Figures {
		first, _ := labtest.Draw(r, figure.ID, nil)
		if !figure.Scene || first.Steps == nil {
			continue
		}
		views := []lab.Params{{}}
		for _, knob := range first.Knobs {
			for at := knob.Least; at <= knob.Most; at++ {
				views = append(views, lab.Params{knob.Name: lab.Number(at)})
			}
		}
		for _, box := range first.Switches {
			views = append(views, lab.Params{box.Name: "1"})
		}
		for _, view := range views {
			last, _ := labtest.Draw(r, figure.ID, view)
			require.LessOrEqual(t, last.Steps.Last, 16, figure.ID)
			if figure.ID == "log" || figure.ID == "gcra" {
				assert.Equal(t, lab.Good, last.Conclusion.Tone, view)
			}
			for at := range last.Steps.Last {
				c, said := labtest.Draw(r, figure.ID, view.With(lab.Params{last.Steps.Name: lab.Number(at)}))
				require.Len(t, c.Sentences, 1, "%s %v step %d", figure.ID, view, at)
				require.NotContains(t, said, locale.Missing)
			}
		}
	}
}

func TestTheGuessShownIsTheOneThatDecides(t *testing.T) {
	for start := range 50 {
		s := newStrip(nil, 0, burst(start), small(byCounter))
		for i, at := range s.times {
			guessed, _ := s.guess(at)
			assert.Equal(t, s.admitted[i], guessed < smallLimit, "start %d, at %d", start, at)
		}
	}
}
