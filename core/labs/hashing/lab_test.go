package hashing

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/murmur3"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labtest"
)

func runWith(t require.TestingT, params string) *lab.Result {
	return labtest.Run(t, Lab, labtest.Params(params))
}

func TestFromFourNodesToFive(t *testing.T) {
	for seed := range 3 {
		r := runWith(t, "seed="+lab.Number(seed))
		assert.InDelta(t, 80_000, r.Int("movement", "modulo", "moved"), 600)
		assert.InDelta(t, 20_000, r.Int("movement", "modulo", "moved_to_new"), 600)
		for method, delta := range map[string]float64{"ring": 3000, "jump": 600, "rendezvous": 600, "slots": 600} {
			assert.InDelta(t, 20_000, r.Int("movement", method, "moved"), delta, method)
			assert.Equal(t, r.Int("movement", method, "moved"), r.Int("movement", method, "moved_to_new"), method)
		}
	}
}

func TestKnownHashes(t *testing.T) {
	for key, bucket := range []int{0, 55, 62, 8, 45, 59} {
		assert.Equal(t, bucket, jumpHash(uint64(key), 100))
	}
	assert.Equal(t, uint32(99162322), position(weak([]byte("hello"))))
	assert.Equal(t, uint64(0x900150983cd24fb0), md5Prefix([]byte("abc")))
}

func smallParams(t *rapid.T) string {
	params := "failing=" + rapid.SampledFrom(Lab.Param("failing").Options).Draw(t, "failing")
	for _, name := range []string{"seed", "nodes", "nodes_after", "virtual_nodes"} {
		params += fmt.Sprintf(" %s=%d", name, rapid.IntRange(1, 7).Draw(t, name))
	}
	return params + " keys=" + lab.Number(rapid.IntRange(1, 120).Draw(t, "keys"))
}

// The ring is checked against a walk over every point, from names written afresh.
func TestTablesAgreeWithEveryKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := runWith(t, smallParams(t))
		v := r.Values
		nearest := func(key string, nodes int) (owner int) {
			best := int64(circle)
			for n := 1; n <= nodes; n++ {
				for virtual := range v.Int("virtual_nodes") {
					point := murmur3.StringSum64(fmt.Sprintf("cache%d-%d#%d", v.Int("seed"), n, virtual))
					if ahead := int64(position(point) - position(murmur3.StringSum64(key))); ahead < best {
						best, owner = ahead, n
					}
				}
			}
			return owner
		}
		var moved, toNew, needless [len(methods)]int
		r.Datasets[0].Rows(func(cells ...any) {
			key := cells[0].(string)
			require.Equal(t, int(murmur3.StringSum64(key)%uint64(v.Int("nodes")))+1, cells[2])
			require.Equal(t, nearest(key, v.Int("nodes")), cells[4])
			require.Equal(t, nearest(key, v.Int("nodes_after")), cells[5])
			for i := range methods {
				if from, to := cells[2+2*i].(int), cells[3+2*i].(int); from != to {
					moved[i]++
					if to > v.Int("nodes") {
						toNew[i]++
					} else if from <= v.Int("nodes_after") {
						needless[i]++
					}
				}
			}
		})
		for i, how := range methods {
			assert.Equal(t, moved[i], r.Int("movement", how.id, "moved"))
			assert.Equal(t, toNew[i], r.Int("movement", how.id, "moved_to_new"))
			assert.Equal(t, needless[i], r.Int("movement", how.id, "needless"))
		}
		// The headline rests on this.
		assert.Zero(t, slices.Max(needless[byRing:]))
		for _, row := range r.Table("removal").Rows {
			if row.ID != "modulo" && (row.ID != "jump" || v.Text("failing") == "last") {
				assert.Equal(t, r.Int("removal", row.ID, "orphaned"), r.Int("removal", row.ID, "moved"), row.ID)
			}
		}
	})
}

func TestTalliesAgreeWithEachMethod(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &model{firstID: rapid.IntRange(10_000_000, 90_000_000).Draw(t, "first")}
		count := rapid.IntRange(2, 9).Draw(t, "nodes")
		whole := newWhole("cache-", count, rapid.IntRange(1, 7).Draw(t, "virtual"))
		before := whole.part(count, nobody, nil)
		after := whole.part(count, rapid.IntRange(0, count-1).Draw(t, "lost"), before.slots)
		if rapid.Bool().Draw(t, "joins") {
			before, after = after, before
		}
		hashes := m.hashKeys(murmur3.Sum64, rapid.SampledFrom([]int{1, 50, batch, batch + 1}).Draw(t, "hashes"))
		for _, how := range methods {
			want := movement{loads: make([]int, count), inherited: make([]int, count)}
			for _, hash := range hashes {
				from, to := how.owner(before, hash), how.owner(after, hash)
				want.loads[to]++
				want.inherited[to] += oneIf(!after.present[from])
				want.moved += oneIf(from != to)
				want.toNew += oneIf(!before.present[to])
				want.orphaned += oneIf(!after.present[from])
			}
			assert.Equal(t, want, how.compare(before, after, hashes), how.id)
		}
	})
}

func TestSlotsStayEvenAndMoveNoMoreThanTheyMust(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := make([]node, rapid.IntRange(2, 10_000).Draw(t, "all"))
		for n := range all {
			all[n] = node(n)
		}
		few := all[:rapid.IntRange(1, len(all)-1).Draw(t, "few")]
		before := deal(few, nil)
		loads, needless := make([]int, len(all)), 0
		for slot, owner := range deal(all, before) {
			if loads[owner]++; owner != before[slot] && int(owner) < len(few) {
				needless++
			}
		}
		assert.Zero(t, needless)
		assert.LessOrEqual(t, slices.Max(loads)-slices.Min(loads), 1)
	})
}

func TestWhatTheLessonSays(t *testing.T) {
	assert.InDelta(t, 95, runWith(t, "nodes=20 nodes_after=21").Float("movement", "modulo", "moved_pct"), 0.5)
	doubled := runWith(t, "nodes_after=8")
	assert.InDelta(t, 50, doubled.Float("movement", "modulo", "moved_pct"), 0.5)
	assert.Zero(t, doubled.Int("movement", "modulo", "needless"))
	assert.Greater(t, runWith(t, "keys=2000 failing=first").Int("removal", "jump", "moved"), 1800)
	assert.Equal(t, 1, runWith(t, "keys=5000 virtual_nodes=1").Int("removal", "ring", "heirs"))

	// Five nodes are a small sample, and at some seeds more points happen not to help.
	first := runWith(t, "keys=1")
	for _, counts := range [][2]string{{"1", "10"}, {"10", "100"}, {"100", "chosen"}, {"chosen", "1000"}} {
		assert.Greater(t, first.Float("balance", counts[0], "deviation_pct"), first.Float("balance", counts[1], "deviation_pct"))
	}

	r := runWith(t, "keys=5000 sample=5000 nodes_after=50")
	assert.InDelta(t, 10, r.Float("balance", "100", "deviation_pct"), 3)
	assert.InDelta(t, 3.2, r.Float("balance", "1000", "deviation_pct"), 1)
	assert.Greater(t, r.Float("hashes", "weak", "busiest"), 10.0)
	assert.Less(t, r.Float("hashes", "md5", "busiest"), 1.5)
	assert.Equal(t, r.Float("movement", "ring", "busiest"), r.Float("hashes", "murmur3", "busiest"))
}

func TestHeavyCombinationsAreRefused(t *testing.T) {
	assert.Contains(t, labtest.Refusal(t, Lab, labtest.Params("nodes=10000")), "2,000,000 points")
	assert.Contains(t, labtest.Refusal(t, Lab, labtest.Params("nodes=1000 keys=5000000")), "Lower keys")
}
