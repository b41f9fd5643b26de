package caches

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/labtest"
)

func TestTheFleetPictureSaysWhatItLeavesOut(t *testing.T) {
	_, said := labtest.Draw(labtest.Run(t, Lab, labtest.Params("pods=30")), "fleet", nil)
	assert.Contains(t, said, "20 of the 30 pods")
	assert.Contains(t, said, "first 200 reads")
	_, said = labtest.Draw(labtest.Run(t, Lab, labtest.Params("pods=10000 keys=51 workload=loop")), "fleet", nil)
	assert.NotContains(t, said, "shows 0 reads")
	_, said = labtest.Draw(labtest.Run(t, Lab, labtest.Params("requests=100")), "fleet", nil)
	assert.NotContains(t, said, "table counts")
}
