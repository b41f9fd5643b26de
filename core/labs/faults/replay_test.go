package faults

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/source"
	"recount/site/locale"
)

func TestEveryLossIsPutDownToItsFault(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		params := anySource(t, []string{rapid.SampledFrom(source.FaultIDs()).Draw(t, "fault")})
		params["combine"], params["page_size"] = "no", lab.Number(rapid.IntRange(2, 60).Draw(t, "page size above one"))
		modelOf(t, params).eachReplay(func(p *replay) {
			for _, loss := range p.losses {
				assert.Equal(t, p.scene.id, string(loss.Cause), p.id())
			}
		})
	})
}

func TestAReplayAgreesWithItsTrialAndItsLog(t *testing.T) {
	english := locale.For("en", Lab)
	rapid.Check(t, func(t *rapid.T) {
		m := modelOf(t, anySource(t, anyFaults(t)))
		chosen := &m.tabled[0].trials[rapid.IntRange(0, carefulAt).Draw(t, "collector")]
		before := *chosen
		p := m.replayOf(chosen)
		assert.Equal(t, before, *chosen)
		assert.Len(t, p.entries, p.Requests)
		missed := 0
		for _, loss := range p.losses {
			assert.LessOrEqual(t, loss.Request, p.Requests)
			assert.NotContains(t, english.Text(loss.Why()), locale.Missing)
			if !loss.Repeated {
				missed += len(loss.Rows)
			}
		}
		assert.Equal(t, p.Missed, missed)
	})
}

func TestTheLogSaysWhatWasAsked(t *testing.T) {
	m := modelOf(t, nil)
	for _, s := range m.scenes {
		for collector, argument := range map[string]string{"watermark_gt": "newer_than", "watermark_gte": "since"} {
			p := m.replayOf(m.chosen(s.id + "." + collector))
			for i := 1; i < len(p.entries); i++ {
				assert.Regexp(t, "^order=updated_at "+argument+`=\S+$`, p.entries[i].asked(m.data), "%s, request %d", p.id(), i+1)
			}
		}
	}
}
