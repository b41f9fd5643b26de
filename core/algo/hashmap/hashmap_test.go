package hashmap_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/hashmap"
	"recount/core/random"
)

// hashes are those of testdata/Census.java.
var hashes = map[string]func(int32) int32{
	"good":      func(key int32) int32 { return hashmap.Spread(int32(random.Mix(uint64(key)))) },
	"bad":       func(key int32) int32 { return 1 + int32(random.Mix(uint64(key))%4)*3 },
	"constant":  func(int32) int32 { return 7 },
	"high_bits": func(key int32) int32 { return hashmap.Spread(key << 16) },
	"unspread":  func(key int32) int32 { return key << 16 },
}

// census.txt is the output of testdata/Census.java on OpenJDK. Its last column sums up the order of iteration.
func TestMapIsLaidOutAsJavasIs(t *testing.T) {
	type census struct {
		slots, trees, visits int
		order                int32
	}
	text, err := os.ReadFile("testdata/census.txt")
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	require.NotEmpty(t, lines)
	for _, line := range lines {
		var hash string
		var load float64
		var keys int32
		var want census
		_, err := fmt.Sscan(line, &hash, &load, &keys, &want.slots, &want.trees, &want.visits, &want.order)
		require.NoError(t, err)
		m := hashmap.New[int32, bool](hashes[hash], load)
		for i := range keys {
			m.Put(1000+i, true)
		}
		got := census{slots: len(m.Slots())}
		for _, first := range m.Slots() {
			if m.Entry(first).InTree {
				got.trees++
			}
			for at := first; at != hashmap.None; at = m.Entry(at).Next {
				got.visits += m.Visits(m.Entry(at).Key)
				got.order = 31*got.order + m.Entry(at).Key
			}
		}
		assert.Equal(t, want, got, line)
	}
}

func TestMapAgreesWithGosAndStaysShallow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hash := rapid.SampledFrom([]string{"good", "bad", "constant", "high_bits", "unspread"}).Draw(t, "hash")
		m := hashmap.New[int32, int](hashes[hash], rapid.Float64Range(0.25, 12).Draw(t, "load"))
		dice := random.New(rapid.Int().Draw(t, "seed"), 0)
		held := map[int32]int{}
		for i := range rapid.IntRange(1, 500).Draw(t, "puts") {
			key := int32(dice.Intn(600))
			want, has := held[key]
			if got, found := m.Get(key); got != want || found != has {
				t.Fatalf("Get(%d) = %d, %v", key, got, found)
			}
			m.Put(key, i)
			held[key] = i
		}
		require.Len(t, held, m.Len())
		worst := 0
		for key := range held {
			worst = max(worst, m.Visits(key))
		}
		require.LessOrEqual(t, float64(worst), max(10, 2*math.Log2(float64(m.Len()+1))))
	})
}
