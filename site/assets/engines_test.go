package assets

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core"
	"recount/site/publish"
)

var importPath = regexp.MustCompile(`recount/[\w/]+`)

// packagesOf returns all that an engine is made of.
func packagesOf(t *testing.T, e engine) []string {
	command := exec.Command("go", append([]string{"list", "-deps"}, importPath.FindAllString(e.main(), -1)...)...)
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm")
	listed, err := command.Output()
	require.NoError(t, err)
	return strings.Fields(string(listed))
}

func TestALabsEngineAndItsJudgesDoWithoutEachOther(t *testing.T) {
	for _, set := range core.Exercises {
		packages := map[string][]string{}
		for _, e := range engines([]string{set.Lab}) {
			packages[e.name] = packagesOf(t, e)
		}
		lab := "recount/core/labs/" + set.Lab
		assert.Subset(t, packages[publish.WholeEngine], []string{lab, lab + "/exercises"})
		assert.Contains(t, packages[set.Lab], lab)
		assert.NotContains(t, packages[set.Lab], "recount/core/judge")
		assert.Contains(t, packages[set.Lab+publish.JudgeSuffix], lab+"/exercises")
		assert.NotContains(t, packages[set.Lab+publish.JudgeSuffix], lab)
	}
}
