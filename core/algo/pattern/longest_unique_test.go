package pattern

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestLongestUniqueExamples(t *testing.T) {
	for text, want := range map[string]string{"": "", "abcabcbb": "abc", "abba": "ab", "dvdf": "vdf", "çığç": "çığ"} {
		assert.Equal(t, want, LongestUnique(text), text)
	}
}

func TestLongestUniqueIsTheBestOfEveryStart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chars := rapid.SliceOf(rapid.SampledFrom([]rune("abcçğ😀"))).Draw(t, "chars")
		var longest []rune
		for start := range chars {
			end := start
			for end < len(chars) && !slices.Contains(chars[start:end], chars[end]) {
				end++
			}
			if end-start > len(longest) {
				longest = chars[start:end]
			}
		}
		assert.Equal(t, string(longest), LongestUnique(string(chars)))
	})
}
