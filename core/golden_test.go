package core_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core"
	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/random"
	"recount/site/export"
	"recount/site/jsonw"
	"recount/site/locale"
)

func eachLab(t *testing.T, test func(*testing.T, *lab.Lab)) {
	for _, l := range core.Labs {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			test(t, l)
		})
	}
}

// The golden files hold each lab at its defaults in words, and hashes of its raw results at random parameters.
// The tests run natively and as wasm, so the hashes also show that both compute the same.
// ./build.sh update rewrites them.
func TestGolden(t *testing.T) {
	eachLab(t, func(t *testing.T, l *lab.Lab) {
		want := map[string]string{"golden.hashes.txt": hashes(l)}
		r := labtest.Run(t, l, nil)
		for _, lang := range locale.Languages {
			loc := locale.For(lang, l)
			text := export.Text(loc, r, r.Tables) + "\n"
			for _, figure := range r.Figures {
				c, _ := labtest.Draw(r, figure.ID, nil)
				for _, sentence := range c.Said() {
					text += figure.ID + ": " + loc.Text(sentence) + "\n"
				}
			}
			want["golden."+lang+".txt"] = text
		}

		dir := filepath.Join("labs", l.ID, "testdata")
		for name, text := range want {
			if os.Getenv("RECOUNT_UPDATE") != "" {
				require.NoError(t, os.MkdirAll(dir, 0o755))
				require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
			}
			golden, err := os.ReadFile(filepath.Join(dir, name))
			require.NoError(t, err, "run ./build.sh update")
			assert.Equal(t, string(golden), text, "%s: if the change is meant, run ./build.sh update", name)
		}
		present, err := filepath.Glob(filepath.Join(dir, "golden.*"))
		require.NoError(t, err)
		assert.Len(t, present, len(want), "an orphaned golden file")
	})
}

func hashes(l *lab.Lab) string {
	var out strings.Builder
	for i := range 8 {
		params := labtest.RandomParams(l, random.New(i, 1))
		if r, err := l.Compute(params); err == nil {
			fmt.Fprintf(&out, "%.8x %v\n", sha256.Sum256(jsonw.Append(nil, export.JSON(locale.For("en", l), r, r.Tables))), params)
		}
	}
	return out.String()
}
