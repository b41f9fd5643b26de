package placement_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/algo/placement"
)

func TestSlotsStayEvenAndMoveNoMoreThanTheyMust(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := make([]int, rapid.IntRange(2, 10_000).Draw(t, "all"))
		for node := range all {
			all[node] = node
		}
		from := rapid.IntRange(0, len(all)-2).Draw(t, "from")
		to := rapid.IntRange(from+1, len(all)-1).Draw(t, "to")
		stays := func(node int) bool { return node >= from && node < to }
		nodesBefore, nodesAfter := all[from:to], all
		if rapid.Bool().Draw(t, "shrinks") {
			nodesBefore, nodesAfter = nodesAfter, nodesBefore
		}
		before := placement.NewSlots(nodesBefore)
		after := before.Clone()
		after.Rebalance(nodesAfter)

		loads := make([]int, len(nodesAfter))
		for slot := range uint64(placement.SlotCount) {
			was, is := before.Owner(slot), after.Owner(slot)
			loads[is-nodesAfter[0]]++
			if was != is && stays(was) && stays(is) {
				t.Fatalf("slot %d went from node %d to node %d for nothing", slot, was, is)
			}
		}
		assert.LessOrEqual(t, slices.Max(loads)-slices.Min(loads), 1)
	})
}
