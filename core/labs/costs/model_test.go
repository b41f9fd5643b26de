package costs

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/array"
	"recount/core/algo/hashmap"
	"recount/core/algo/selection"
	"recount/core/algo/sorting"
	"recount/core/random"
)

func TestCopiesMatchAnArrayThatReallyGrows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rule := rapid.SampledFrom(growthRules).Draw(t, "rule")
		grow := growthOf(rule, rapid.IntRange(1, 40).Draw(t, "increment"))
		items := rapid.IntRange(1, 600).Draw(t, "items")
		first := rapid.IntRange(1, 40).Draw(t, "first")
		a := array.New[int](first, grow)
		want := history{capacities: []int{first}}
		for i := range items {
			capacity := a.Cap()
			a.Append(i)
			if a.Cap() != capacity {
				want.capacities = append(want.capacities, a.Cap())
				want.copies += i
			}
		}
		require.Equal(t, want, appendAll(items, first, grow))
		if bound, ok := map[string]int{"half": 3, "double": 2}[rule]; ok {
			require.Less(t, want.copies, bound*items+len(want.capacities)) // halving an odd capacity rounds down
		}
	})
}

func TestCensusCountsWhatGetsLookAt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set := hashmap.New[int32, struct{}](hashes[rapid.SampledFrom(hashNames).Draw(t, "hash")], rapid.Float64Range(0.25, 12).Draw(t, "load"))
		keys := rapid.Int32Range(1, 400).Draw(t, "keys")
		for key := range keys {
			set.Put(key, struct{}{})
		}
		visits, worst := 0, 0
		for key := range keys {
			visits += set.Visits(key)
			worst = max(worst, set.Visits(key))
		}
		c := takeCensus(set)
		require.Equal(t, visits, c.visits)
		require.Equal(t, worst, c.worst)
	})
}

func TestCountedRoutinesAgreeWithTheCleanOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.IntRange(-20, 20), 1, 80).Draw(t, "values")
		sorted := slices.Sorted(slices.Values(values))
		for _, routine := range routines {
			got := slices.Clone(values)
			require.GreaterOrEqual(t, routine.run(got), len(values)-1)
			require.Equal(t, sorted[0], got[0])
			if routine.id != "scan" {
				require.Equal(t, sorted, got, routine.id)
			}
		}

		count := 0
		sorting.Insertion(slices.Clone(values), countingLess(&count))
		require.Equal(t, count, insertionSort(slices.Clone(values)))

		rank := rapid.IntRange(0, len(values)-1).Draw(t, "rank")
		clean := slices.Clone(values)
		selection.Quickselect(clean, rank, random.New(rank, 0).Intn)
		quickselect(values, rank, random.New(rank, 0).Intn)
		require.Equal(t, clean, values)
	})
}
