package interval_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/interval"
)

func TestMergeAndPeakAgreeWithMarkingEveryDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ends := rapid.SampledFrom([]interval.Ends{interval.HalfOpen, interval.Inclusive}).Draw(t, "ends")
		var periods, want []interval.Period
		running := make([]int, 32)
		for range rapid.IntRange(0, 12).Draw(t, "count") {
			start := rapid.Int32Range(1, 24).Draw(t, "start")
			end := start + rapid.Int32Range(-2, 6).Draw(t, "length")
			periods = append(periods, interval.Period{Start: start, End: end})
			for day := start; day < end || day == end && ends == interval.Inclusive; day++ {
				running[day]++
			}
		}
		for day := int32(1); day < 32; day++ {
			if running[day] > 0 && running[day-1] == 0 {
				want = append(want, interval.Period{Start: day})
			} else if running[day] == 0 && running[day-1] > 0 {
				want[len(want)-1].End = day - ends.Reach()
			}
		}
		given := slices.Clone(periods)
		require.Equal(t, want, interval.Merge(periods, ends))
		require.Equal(t, want, interval.MergeByPairs(periods, ends))
		most, day := interval.Peak(periods, ends)
		require.Equal(t, slices.Max(running), most)
		require.Equal(t, slices.Index(running, most), int(day))
		require.Equal(t, most, interval.PeakByCounting(periods, ends))
		require.Equal(t, given, periods)
	})
}
