package pattern

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestDescendantsGoDeepFirst(t *testing.T) {
	children := map[string][]string{"a": {"b", "c"}, "b": {"d"}, "c": {"d"}, "d": {"a"}, "z": {"a"}}
	assert.Equal(t, []string{"c", "d", "b"}, Descendants(children, "a"))
}

func TestDescendantsAreAllThatCanBeReached(t *testing.T) {
	const nodes = 8
	node := rapid.IntRange(0, nodes-1)
	rapid.Check(t, func(t *rapid.T) {
		children := rapid.MapOf(node, rapid.SliceOfN(node, 0, 3)).Draw(t, "children")
		reached := map[int]bool{0: true}
		for range nodes {
			for _, parent := range slices.Collect(maps.Keys(reached)) {
				for _, child := range children[parent] {
					reached[child] = true
				}
			}
		}
		delete(reached, 0)
		assert.ElementsMatch(t, slices.Collect(maps.Keys(reached)), Descendants(children, 0))
	})
}
