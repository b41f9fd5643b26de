package costs

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/random"
)

func TestCopiesMatchAnArrayThatReallyGrows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rule, items := rapid.SampledFrom(growthRules).Draw(t, "rule"), rapid.IntRange(1, 600).Draw(t, "items")
		first, increment := rapid.IntRange(1, 40).Draw(t, "first"), rapid.IntRange(1, 40).Draw(t, "increment")
		array, copies := make([]int, first), 0
		for i := range items {
			if i == len(array) {
				larger := make([]int, grown(rule, len(array), increment))
				copies += copy(larger, array)
				array = larger
			}
			array[i] = i
		}
		h := appendAll(rule, items, first, increment)
		require.Equal(t, copies, h.copies)
		require.Len(t, array, h.capacities[len(h.capacities)-1])
		if bound, ok := map[string]int{"half": 3, "double": 2}[rule]; ok {
			require.Less(t, copies, bound*items+len(h.capacities)) // halving an odd capacity rounds down
		}
	})
}

func TestArraysGrowAsArrayListDoes(t *testing.T) {
	assert.Equal(t, []int{10, 15, 22, 33, 49, 73, 109}, appendAll("half", 100, 10, 0).capacities)
	assert.Equal(t, 49_500, labtest.Run(t, Lab, nil).Int("arrays", "constant", "copies"))
}

// census.txt is the output of testdata/Census.java on OpenJDK. Its last column sums up the order of iteration.
func TestMapIsLaidOutAsJavasIs(t *testing.T) {
	text, err := os.ReadFile("testdata/census.txt")
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	require.NotEmpty(t, lines)
	for _, line := range lines {
		var hash string
		var load float64
		var keys, order int32
		var want [4]int
		_, err := fmt.Sscan(line, &hash, &load, &keys, &want[0], &want[1], &want[2], &want[3])
		require.NoError(t, err)
		m := newHashMap(hashes[hash], load, 0)
		for i := range keys {
			m.put(1000 + i)
		}
		for _, at := range m.slots {
			for ; at != 0; at = m.entries[at].next {
				order = 31*order + m.entries[at].key
			}
		}
		c := m.census()
		assert.Equal(t, want, [4]int{len(m.slots), c.trees, c.visits, int(order)}, line)
	}
}

func TestMapAgreesWithGosAndStaysShallow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newHashMap(hashes[rapid.SampledFrom(hashNames).Draw(t, "hash")], rapid.Float64Range(0.25, 12).Draw(t, "load"), 0)
		dice, held := random.New(rapid.Int().Draw(t, "seed"), 0), map[int32]bool{}
		for range rapid.IntRange(1, 500).Draw(t, "puts") {
			key := int32(dice.Intn(600))
			if _, found := m.get(key); found != held[key] {
				t.Fatalf("get(%d) = %v", key, found)
			}
			m.put(key)
			held[key] = true
		}
		require.Len(t, held, m.size())
		visits, worst := 0, 0
		for key := range held {
			visited, _ := m.get(key)
			visits, worst = visits+visited, max(worst, visited)
		}
		require.Equal(t, []int{visits, worst}, []int{m.census().visits, m.census().worst})
		require.LessOrEqual(t, float64(m.census().worst), max(10, 2*math.Log2(float64(m.size()+1))))
	})
}

func TestStepsTellOfDoublingAndTrees(t *testing.T) {
	r := labtest.Run(t, Lab, labtest.Params("hash=constant"))
	for step, want := range map[string]string{
		"8": "now holds 8", "9": "grows to 32 slots instead", "10": "grows to 64 slots instead", "11": "becomes a tree", "12": "joins the tree",
	} {
		_, said := labtest.Draw(r, "map", lab.Params{"_put": step})
		assert.Contains(t, said, want)
	}
	_, said := labtest.Draw(labtest.Run(t, Lab, labtest.Params("hash=good")), "map", lab.Params{"_put": "13"})
	assert.Contains(t, said, "past the limit of 12")
}

func TestEveryStepHasItsOwnSentence(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for _, figure := range []string{"array", "map", "lost_key", "heap_steps", "rounds"} {
		c, _ := labtest.Draw(r, figure, nil)
		seen := map[string]bool{}
		for step := range c.Steps.Last + 1 {
			_, said := labtest.Draw(r, figure, lab.Params{c.Steps.Name: lab.Number(step)})
			assert.NotContains(t, said, "⟦")
			seen[said] = true
		}
		assert.Len(t, seen, c.Steps.Last+1, figure)
	}
}

func TestEveryChangedKeyIsLost(t *testing.T) {
	r := labtest.Run(t, Lab, labtest.Params("items=200 changed=15"))
	assert.Equal(t, []any{200, 30, 170, 30, 230}, r.Table("lost").Rows[0].Cells)
	assert.Equal(t, []any{200, 30, 200, 0, 200}, r.Table("lost").Rows[1].Cells)
	assert.Contains(t, labtest.Finding(labtest.Run(t, Lab, labtest.Params("changed=0")), "lost"), "No key changed")
}

func TestSortsAndQuickselectAgreeWithTheLibrary(t *testing.T) {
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
		rank := rapid.IntRange(0, len(values)-1).Draw(t, "rank")
		for _, dice := range []*random.Rand{nil, random.New(rank, 0)} {
			got := slices.Clone(values)
			quickselect(got, rank, dice)
			require.Equal(t, sorted[rank], got[rank])
		}
	})
}

func TestReadingAHeapsArrayCanPassOrFail(t *testing.T) {
	assert.Equal(t, []int{1, 3, 2}, heapOf([]int{3, 2, 1}).array)
	assert.Contains(t, labtest.Finding(labtest.Run(t, Lab, lab.Params{"values": "[3, 2, 1]"}), "heap"), "2 of 3 places")
	assert.Contains(t, labtest.Finding(labtest.Run(t, Lab, lab.Params{"values": "-1 0 3"}), "heap"), "happens to be sorted")
}

func TestCountsHaveTheirTextbookShapes(t *testing.T) {
	r := labtest.Run(t, Lab, labtest.Params("compared=1000"))
	worst := (999 + 500) * 500 / 2 // one value leaves at each round, until the median is the pivot
	assert.Equal(t, worst+499, r.Int("quickselect", "first_sorted", "most"))
	assert.Equal(t, worst+499, r.Int("quickselect", "random_equal", "most"))
	assert.InDelta(t, 2+2*math.Ln2, r.Float("quickselect", "random_sorted", "per_value"), 0.6)
	for i, want := range []lab.Word{"n", "n_log_n", "n_log_n", "n_squared"} {
		got, _ := r.Cell("orders", routines[i].id, "closest")
		assert.Equal(t, want, got)
	}
}

func TestBadValuesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"1 2 x": "value 3, “x”", "1.5": "value 1", "1,000": "“000”", " ": "from 1 to 100,000", strings.Repeat("1 ", mostValues+1): "from 1 to",
	} {
		assert.Contains(t, labtest.Refusal(t, Lab, lab.Params{"values": text}), want)
	}
}

func TestAValueThatDoesNotClimbIsSaidToStay(t *testing.T) {
	_, said := labtest.Draw(labtest.Run(t, Lab, labtest.Params("values=1,2")), "heap_steps", nil)
	assert.Contains(t, said, "so it stays")
}

func TestTheMapsGetEveryItem(t *testing.T) {
	r := labtest.Run(t, Lab, labtest.Params("items=210000"))
	assert.Equal(t, 210_000, r.Int("maps", "constant", "longest"))
	assert.Equal(t, 21_000, r.Int("lost", "mutable", "lost"))
}
