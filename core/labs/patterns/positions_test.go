package patterns

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestPositionsActLikeAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOf(rapid.IntRange(-40, 40)).Draw(t, "values")
		got := newPositions(values)
		want := map[int]int{}
		for at, value := range values {
			earlier, seen := want[value]
			position, found := got.get(value)
			require.Equal(t, seen, found)
			if seen {
				require.Equal(t, earlier, position)
			}
			require.Equal(t, !seen, got.put(at))
			want[value] = at
		}
	})
}
