package caches

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestTheFirstScreenSaysWhatWasRead(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"trace": "\uFEFFtime;key\r\n1;çay\r\n\r\n2;süt\r\n3;çay\r\n", "header": "yes"})
	assert.True(t, r.Finding("read").Front)
	assert.Contains(t, labtest.Finding(r, "read"), "Read 3 rows; line 1 taken as the header")
	assert.Equal(t, 1, r.Int("policies", "lru", "hits"))
	assert.Contains(t, labtest.Refusal(t, Lab, traced("key", "header=yes")), "no rows")
}

func TestStalenessIsNeitherRoundedAwayNorInvented(t *testing.T) {
	assert.Regexp(t, `out of date for 0\.00\d*[1-9]`, labtest.Finding(labtest.Run(t, Lab, labtest.Params("rate=1000000")), "expiry"))
	assert.NotContains(t, labtest.Finding(labtest.Run(t, Lab, labtest.Params("writes=0")), "expiry"), "out of date")
}
