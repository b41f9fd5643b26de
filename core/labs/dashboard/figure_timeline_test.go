package dashboard_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestAThinnedTimelineKeepsItsFewRefreshes(t *testing.T) {
	r := run(t, "rate=200")
	for _, policy := range []string{"stamp_after", "early_refresh"} {
		c, said := labtest.Draw(r, "timeline", lab.Params{"_policy": policy})
		bars := -1 // the legend has one too
		for _, shape := range c.Shapes {
			if shape.Form == lab.FormRect && shape.Tone == lab.Bad {
				bars++
			}
		}
		assert.Equal(t, r.Int("policies", policy, "recomputes"), bars, policy)
		assert.Contains(t, said, "Every refresh")
	}
}
