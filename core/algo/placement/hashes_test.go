package placement_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/algo/placement"
)

func TestKnownHashes(t *testing.T) {
	assert.Equal(t, uint64(99162322), placement.WeakHash([]byte("hello"))>>32)
	assert.Equal(t, uint64(0x900150983cd24fb0), placement.MD5Hash([]byte("abc")))
}
