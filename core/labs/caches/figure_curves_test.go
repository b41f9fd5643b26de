package caches

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestCurvesAgreeWithTheTable(t *testing.T) {
	c, _ := labtest.Draw(labtest.Run(t, Lab, nil), "curves", nil)
	assert.Len(t, c.Tables[0].Rows, 6)
	for _, row := range c.Tables[0].Rows {
		r := labtest.Run(t, Lab, lab.Params{"capacity": row.ID})
		for i, name := range policyNames {
			assert.Equal(t, r.Float("policies", name, "hit_pct"), row.Cells[i], "%s at %s", name, row.ID)
		}
	}
}
