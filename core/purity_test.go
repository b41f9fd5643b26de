package core_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sources parses the Go files under a folder, tests and their helpers aside.
func sources(t *testing.T, folder string) map[string]*ast.File {
	files := map[string]*ast.File{}
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, "labtest") {
			return err
		}
		files[path], err = parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		return err
	})
	require.NoError(t, err)
	require.NotEmpty(t, files)
	return files
}

// The core may not read a file or the machine's randomness, nor know of the site.
// It also does without the packages that would swell the engine's download.
func TestCoreIsPure(t *testing.T) {
	forbidden := regexp.MustCompile(`^"(time/tzdata|os|syscall|net|log|math/rand|crypto/rand|recount/site|html|text/template|regexp|encoding/json|math/big|fmt)["/]`)
	for path, file := range sources(t, ".") {
		for _, spec := range file.Imports {
			assert.NotRegexp(t, forbidden, spec.Path.Value, path)
		}
	}
}

// The core may use package time as a calendar, but not its clocks or the machine's zones.
func TestCoreReadsNoClockOrZone(t *testing.T) {
	for path, file := range sources(t, ".") {
		assert.Empty(t, clocksAndZones(file), path)
	}
}

func TestClocksAndZonesAreRecognised(t *testing.T) {
	for code, want := range map[string][]string{
		`import "time"; var a = time.Date(1, 1, 1, 0, 0, 0, 0, time.UTC).Unix()`: nil,
		`import "time"; var a = time.Unix(0, 0).UTC()`:                           nil,
		`import "time"; var a = time.Unix(0, 0).Day()`:                           {"Unix"},
		`import "time"; var a, b = time.Now().UTC(), time.Local`:                 {"Now", "Local"},
		`import "time"; var a = time.Time{}.Local()`:                             {"Local"},
		`import clock "time"; var a = clock.Since`:                               {"renamed import"},
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; "+code, 0)
		require.NoError(t, err)
		assert.Equal(t, want, clocksAndZones(file), code)
	}
}

var clockOrZone = regexp.MustCompile(`^(Now|Since|Until|Sleep|After|AfterFunc|Tick|(New)?(Timer|Ticker)|LoadLocation.*)$`)

// clocksAndZones lists a file's uses of package time that depend on the machine. time.Unix is one of them
// unless UTC follows at once, since its result is in the local zone.
func clocksAndZones(file *ast.File) (found []string) {
	imported := false
	for _, spec := range file.Imports {
		if spec.Path.Value != `"time"` {
			continue
		}
		if spec.Name != nil {
			return []string{"renamed import"}
		}
		imported = true
	}
	inUTC := map[ast.Expr]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			return imported
		}
		name := selector.Sel.Name
		if call, ok := selector.X.(*ast.CallExpr); ok && name == "UTC" {
			inUTC[call.Fun] = true
		}
		owner, ok := selector.X.(*ast.Ident)
		ofTime := ok && owner.Name == "time"
		local := name == "Local" || ofTime && strings.HasPrefix(name, "Unix") && !inUTC[selector]
		if local || ofTime && clockOrZone.MatchString(name) {
			found = append(found, name)
		}
		return true
	})
	return found
}

// A learner can copy an algorithm into their own program, without a lab coming along.
func TestAlgorithmsStandAlone(t *testing.T) {
	for path, file := range sources(t, "algo") {
		for _, spec := range file.Imports {
			if strings.HasPrefix(spec.Path.Value, `"recount/`) {
				assert.Regexp(t, `^"recount/core/(algo|random)["/]`, spec.Path.Value, path)
			}
		}
	}
}
