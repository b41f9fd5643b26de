package patterns

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/random"
	"recount/site/locale"
)

func TestEverySmallCaseIsSilentlyWrongUntilItIsRepaired(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	var patterns []string
	for _, small := range smallCases[1:] {
		patterns = append(patterns, small.params["pattern"])
		faulty, said := labtest.Draw(r, small.figure(), nil)
		assert.Contains(t, said, "With no error", small.name)
		assert.InDelta(t, 10, faulty.Steps.Last, 6, "%s has 4 to 16 steps", small.name)
		repaired, _ := labtest.Draw(r, small.figure(), lab.Params{"_" + small.name + "_fix": "1"})
		assert.Equal(t, lab.Good, repaired.Conclusion.Tone, small.name)
		assert.True(t, repaired.Listing.Repaired, small.name)
	}
	assert.Equal(t, Lab.Param("pattern").Options, patterns)
}

func TestScenesConcludeWhatTheirRunsGive(t *testing.T) {
	for _, c := range []struct{ query, figure, view, want string }{
		{"", "waste_case", "_waste_fast=1", "has 3 characters. That is right, and took 8 operations"},
		{"", "longest_unique_case", "", "has 3 characters.” In truth: “The longest run without a repeat has 2"},
		{"text=abcabcbb", "longest_unique_case", "", "gets away"},
		{"text=abcabcbb", "two_sum_case", "_solution=bytes", "“3 and 3, at positions 2 and 2, make 6.”"},
		{"text=dvdf", "longest_unique_case", "_solution=starts_over", "has 2 characters.” In truth"},
		{"", "two_pointers_case", "", "In truth: “5 and 1, at positions 1 and 2, make 6.”"},
		{"pattern=two_pointers&values=9,3,3,1&target=6", "two_pointers_case", "", "In truth: “3 and 3, at positions 1 and 2"},
		{"", "grid_path_case", "", "takes 6 moves.” In truth: “The shortest way takes 2"},
		{"pattern=descendants", "descendants_case", "", "for ever"},
		{"pattern=brackets&text=)(", "brackets_case", "_solution=pops_empty", "It crashes"},
	} {
		_, said := labtest.Draw(labtest.Run(t, Lab, link(t, c.query)), c.figure, labtest.Params(c.view))
		assert.Contains(t, said, c.want, c)
	}
}

func TestTheWaitingCellsAreThoseOfTheQueue(t *testing.T) {
	r := labtest.Run(t, Lab, link(t, "pattern=grid_path&grid=S../.../..G"))
	c, _ := labtest.Draw(r, "grid_path_case", labtest.Params("_solution=marks_on_dequeue _grid_path=3"))
	assert.Equal(t, []string{"(0, 2)", "(1, 1)", "(1, 1)", "(2, 0)"}, chips(c, lab.Warn))
}

// assertPlays draws a scene's steps on a phone. Each is told in full, names no two shapes alike, and marks only a line that is shown.
func assertPlays(t *testing.T, r *lab.Result, small smallCase, view lab.Params) {
	loc := locale.For("tr", Lab)
	for at, last := 0, 0; at <= last; at = max(at+1, min(2*at-8, last)) {
		c, _ := labtest.DrawAt(r, small.figure(), view.With(lab.Params{"_" + small.name: lab.Number(at)}), labtest.PhoneWidth)
		last = c.Steps.Last
		where := []any{"%v %v", r.Values.Changed(), c.View}
		text := ""
		for _, sentence := range c.Said() {
			text += loc.Text(sentence)
		}
		names := map[string]bool{}
		for _, shape := range c.Shapes {
			text += loc.Text(shape.Value)
			require.False(t, names[shape.Name], where...)
			names[shape.Name] = shape.Name != ""
		}
		require.NotContains(t, text, locale.Missing, where...)
		require.Less(t, len(c.Shapes), 600, where...)
		if c.Listing != nil && c.Listing.Running > 0 {
			lines := strings.Split(loc.Text(c.Listing.Text), "\n")
			require.NotEqual(t, "+", lines[c.Listing.Running-1][:1], where...)
		}
	}
}

func TestScenesPlayEverySolutionOnAnyInput(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *problem) {
		inputs := []lab.Params{{"size": "0"}, {"size": "1", "window": "1"}, {"size": "60"}}
		draw := random.New(1, 0)
		for n := range 12 {
			inputs = append(inputs, p.candidate(draw, 2+n/2, n%2 == 1))
		}
		small := smallCases[slices.IndexFunc(smallCases, func(small smallCase) bool { return small.name == p.id })]
		for _, params := range inputs {
			r, err := Lab.Compute(params.With(lab.Params{"pattern": p.id}))
			if err != nil {
				require.Equal(t, "0", params["size"])
				continue
			}
			for _, row := range r.Table("solutions").Rows {
				view := lab.Params{"_solution": row.ID}
				if row.ID == rightID {
					view["_"+p.id+"_fix"] = "1"
				}
				assertPlays(t, r, small, view)
			}
		}
	})
}

func TestEveryMistakeHasAListingThatFits(t *testing.T) {
	unused := maps.Clone(faultLines)
	for _, p := range catalogue {
		for _, mistake := range p.mistakes {
			key := "code." + p.id + "." + mistake.id
			delete(unused, key)
			code := locale.For("en", Lab).Text(lab.M(key))
			assert.Regexp(t, `(?m)^[-+]`, code, "%s has no repair", key)
			for line := range strings.SplitSeq(code, "\n") {
				assert.LessOrEqual(t, len(strings.TrimLeft(line, "-+")), 36, key)
			}
		}
	}
	assert.Empty(t, unused)
}

func TestReasonsQuoteBothFigures(t *testing.T) {
	reason := func(query, id string) string { return labtest.Finding(labtest.Run(t, Lab, link(t, query)), id) }
	assert.Contains(t, reason("text=abba", "moves_back"), "reports 3, and the truth is 2")
	assert.Contains(t, reason("pattern=lower_bound&values=2,4,6&target=5", "low_stays"), "never ends. The lower bound is 2")
	assert.Regexp(t, "is 15.* gives 11", reason("pattern=min_capacity&values=1,2,3,4,5,6,7,8,9,10", "capacity"))
}
