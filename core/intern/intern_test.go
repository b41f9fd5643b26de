package intern_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"recount/core/intern"
)

func TestATableAgreesWithAMap(t *testing.T) {
	var in intern.Table
	ids := map[string]int32{}
	for i := range 20_000 {
		name := strconv.Itoa(i * i % 7919)
		if _, seen := ids[name]; !seen {
			ids[name] = int32(len(ids))
		}
		require.Equal(t, ids[name], in.ID(name))
		require.Equal(t, name, in.Names[ids[name]])
	}
}
