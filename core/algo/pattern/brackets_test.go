package pattern

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestBalancedExamples(t *testing.T) {
	for text, want := range map[string]bool{"": true, "f(a[1], {ç})": true, "(()": false, "([)]": false, ")(": false} {
		assert.Equal(t, want, Balanced(text), text)
	}
}

func TestBalancedTextsCanBeErasedPairByPair(t *testing.T) {
	erase := strings.NewReplacer("()", "", "[]", "", "{}", "")
	pieces := rapid.SampledFrom([]string{"()", "[]", "{}", "(", ")", "[", "]", "{", "}"})
	rapid.Check(t, func(t *rapid.T) {
		text := ""
		for _, piece := range rapid.SliceOfN(pieces, 0, 6).Draw(t, "pieces") {
			at := rapid.IntRange(0, len(text)).Draw(t, "at")
			text = text[:at] + piece + text[at:]
		}
		rest := text
		for range len(text) {
			rest = erase.Replace(rest)
		}
		assert.Equal(t, rest == "", Balanced(text), text)
	})
}
