package topk

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/topk"
	"recount/core/lab"
	"recount/core/random"
)

func drawModel(t *rapid.T) *model {
	params := lab.Params{"lines": lab.Number(rapid.IntRange(1, 400).Draw(t, "lines"))}
	for _, name := range []string{"seed", "k", "pods", "products", "sketch_width"} {
		params[name] = lab.Number(rapid.IntRange(int(Lab.Param(name).Min), 30).Draw(t, name))
	}
	v, err := Lab.Check(params)
	require.NoError(t, err)
	m, err := newModel(v)
	require.NoError(t, err)
	return m
}

// counts gives entries under their ids, which are numbers in a generated shop.
func (m *model) counts(entries []entry) []topk.Count[int] {
	counts := []topk.Count[int]{}
	for _, e := range entries {
		id, _ := strconv.Atoi(m.names[e.product])
		counts = append(counts, topk.Count[int]{Key: id, Amount: e.total})
	}
	return counts
}

func TestPodsAgreeWithTheCleanOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		few := rapid.IntRange(0, 20).Draw(t, "few")
		arrived := make([]topk.Totals[int], m.Int("pods"))
		for pod := range arrived {
			arrived[pod] = topk.Totals[int]{}
		}
		hashes := map[int]uint64{}
		for i, line := range m.counts(m.lines) {
			arrived[m.podOf[i]][line.Key] += line.Amount
			hashes[line.Key] = random.Mix(uint64(m.lines[i].product))
		}
		require.Equal(t, topk.Gather(arrived, few, m.k), m.counts(m.gather(m.byArrival(), few).answer))
		partitioned := topk.Partition(m.counts(m.lines), m.Int("pods"), func(id int) uint64 { return hashes[id] })
		require.Equal(t, topk.Gather(partitioned, few, m.k), m.counts(m.gather(m.byProduct(), few).answer))
	})
}

func TestTimeBucketsAgreeWithTheCleanWindow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		now := rapid.IntRange(hourSeconds, spanSeconds).Draw(t, "now")
		size := rapid.IntRange(60, hourSeconds).Draw(t, "size")
		kept := rapid.IntRange(1, 60).Draw(t, "kept")
		w := topk.NewWindow[int](size, kept)
		for i, line := range m.counts(m.lines) {
			if second := i * spanSeconds / len(m.lines); second < now {
				w.Add(second, line.Key, line.Amount)
			}
		}
		require.Equal(t, w.Top(now-1, m.k), m.counts(m.byTimeBuckets(now, size, kept).answer))
	})
}

func TestTheSketchListsTheHighestLastEstimates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		s := m.sketch()
		counts := topk.NewCountMin(s.width, s.depth, m.dice(streamSketch).Uint64())
		last := map[int32]entry{}
		for _, line := range m.lines {
			last[line.product] = entry{counts.Add(uint32(line.product), line.total), line.product}
		}
		want := topk.BySort(slices.Collect(maps.Values(last)), m.k, m.before)
		require.Equal(t, m.counts(want), m.counts(s.answer))
	})
}
