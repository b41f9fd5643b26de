package pattern

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestGroupAnagramsKeepsTheOrder(t *testing.T) {
	words := []string{"eat", "stop", "tea", "stoop", "ğñ", "ßı", "pots"} // ğñ and ßı have the same bytes
	assert.Equal(t, [][]string{{"eat", "tea"}, {"stop", "pots"}, {"stoop"}, {"ğñ"}, {"ßı"}}, GroupAnagrams(words))
}

func letterCounts(word string) map[rune]int {
	counts := map[rune]int{}
	for _, letter := range word {
		counts[letter]++
	}
	return counts
}

func TestAGroupIsEveryWordWithTheSameLetterCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOf(rapid.StringMatching("[abç]{0,3}")).Draw(t, "words")
		groups := GroupAnagrams(words)
		assert.ElementsMatch(t, words, slices.Concat(groups...))
		for _, group := range groups {
			for _, word := range words {
				assert.Equal(t, maps.Equal(letterCounts(word), letterCounts(group[0])), slices.Contains(group, word))
			}
		}
	})
}
