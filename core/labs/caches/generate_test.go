package caches

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/labtest"
)

func TestEachWorkloadHasItsLoser(t *testing.T) {
	for params, order := range map[string][2]string{
		"workload=zipf": {"fifo", "lru"}, "workload=scan": {"lru", "tinylfu"}, "workload=shifting": {"lfu", "lru"}, "workload=loop keys=51": {"lru", "tinylfu"},
	} {
		r := labtest.Run(t, Lab, labtest.Params(params))
		require.Less(t, r.Int("policies", order[0], "hits"), r.Int("policies", order[1], "hits"), params)
	}
}

func TestAGeneratedWorkloadGivesTheSameTablesAsATrace(t *testing.T) {
	generated := labtest.Run(t, Lab, labtest.Params("workload=scan"))
	var keys []string
	generated.Datasets[0].Rows(func(cells ...any) { keys = append(keys, cells[1].(string)) })
	assert.Equal(t, generated.Tables, labtest.Run(t, Lab, traced(strings.Join(keys, " "), "")).Tables)
}
