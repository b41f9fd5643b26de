package assets

import (
	"os"
	"regexp"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheOldestBrowsersAreStated(t *testing.T) {
	t.Chdir("../..")
	manual, err := os.ReadFile("docs/embedding.md")
	require.NoError(t, err)
	for _, browser := range browsers {
		assert.Contains(t, string(manual), "| "+browser.Version+" |")
		for lang, words := range shellStrings() {
			assert.Contains(t, words["too_old"], " "+browser.Version, lang)
		}
	}
}

// esbuild lowers syntax and adds prefixes, but lets through a property or value that the oldest browsers drop.
func TestNewerStylesStandBehindSupports(t *testing.T) {
	t.Chdir("../..")
	var b builder
	css := b.minify(b.glob("site/style/*.css"), api.LoaderCSS)
	require.NoError(t, b.err)
	unguarded := regexp.MustCompile(`@supports[^{]*\{([^{}]*\{[^{}]*\})*\}`).ReplaceAllString(css, "")
	for _, newer := range []string{
		`content:[^;}]*" ?/ ?"`, `field-sizing`, `light-dark\(`, `subgrid`, `@scope`, `@starting-style`, `contain-intrinsic`,
		`content-visibility`, `anchor-name`, `popover-open`, `:state\(`, `scrollbar-gutter`, `\(from `, `[{}]&`,
	} {
		assert.Empty(t, regexp.MustCompile(newer).FindAllString(unguarded, -1))
	}
}
