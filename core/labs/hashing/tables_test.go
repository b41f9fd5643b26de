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
)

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
