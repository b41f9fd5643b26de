package patterns

import (
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
)

// link reads parameters as a preset writes them, and drops the view state.
func link(t require.TestingT, query string) lab.Params {
	values, err := url.ParseQuery(strings.ReplaceAll(query, ";", "%3B"))
	require.NoError(t, err)
	params := lab.Params{}
	for name := range values {
		if name[0] != '_' {
			params[name] = values.Get(name)
		}
	}
	return params
}

func result(r *lab.Result) any {
	value, _ := r.Cell("answer", "result", "value")
	return value
}

func TestKnownAnswers(t *testing.T) {
	for query, want := range map[string]any{
		"pattern=min_capacity&values=1,2,3,4,5,6,7,8,9,10&days=5":             15,
		"pattern=min_capacity&values=\uFEFF[1, 2;3\t4\r\n5\n\n6 7,8,9,10,]\n": 15,
		"pattern=min_capacity&values=3,2,2,4,1,4&days=3":                      6,
		"pattern=min_capacity&values=4000000000,4000000000,1&days=1":          8_000_000_001,
		"pattern=min_capacity&values=7&days=1000000000":                       7,
		"pattern=min_capacity&size=0":                                         0,
		"pattern=longest_unique&text=abba":                                    2,
		"text=abba\r\n":                                                       2,
		"pattern=min_capacity&days=1&values=Weight (kg)\r\"3\"\r4.0\r1200":    1207,
		"pattern=min_capacity&days=1&values=1,200":                            201,
		"pattern=min_capacity&days=1&values=1,2,3,\n4,5":                      15,
		"pattern=descendants&links=Parent,Child,\r\"a\",\"b\",\r,,\rb,c":      2,
		"text=dvdf":                             3,
		"text= ":                                1,
		"text=çığİi😀😁ç":                         7,
		"size=0":                                0,
		"pattern=two_sum&values=3,2,4&target=6": "1, 2",
		"pattern=two_sum&values=−3 9 3&target=0":                                 "0, 2",
		"pattern=two_pointers&values=3&target=6":                                 none,
		"pattern=best_window&values=-4,-2,-7,-1&window=2":                        -6,
		"pattern=lower_bound&values=5,1,5,9&target=5":                            1,
		"pattern=lower_bound&values=1,2&target=5&offset=100":                     102,
		"pattern=grid_path&grid=S%23G/...":                                       4,
		"pattern=grid_path&grid=0,1\n1,0\n":                                      none,
		"pattern=grid_path&grid=S":                                               0,
		"pattern=descendants&links=Home > Tea pots\nTea pots, Home\n\nShed Home": 1,
		"pattern=descendants&links=a->b\nb->c\nc->b&root=c":                      1,
		"pattern=brackets&text=f(a[1], {b})":                                     true,
		"pattern=brackets&text=(()":                                              false,
		"pattern=anagrams&text=eat,tea,tan,ate,nat,bat":                          3,
		"pattern=anagrams&text=ğñ ßı ñğ":                                         2, // the first two have the same bytes
	} {
		assert.Equal(t, want, result(labtest.Run(t, Lab, link(t, query))), query)
	}
}

func TestTheAnswerSaysWhenItIsNotAboutTheTextAsGiven(t *testing.T) {
	note := func(query, row string) any {
		value, _ := labtest.Run(t, Lab, link(t, query)).Cell("answer", row, "value")
		return value
	}
	assert.Len(t, note("text=", "generated_input"), 12)
	assert.Nil(t, note("text=abba", "generated_input"))
	assert.Equal(t, "kg", note("pattern=two_sum&values=kg\n1\n2", "heading"))
	assert.Contains(t, labtest.Finding(labtest.Run(t, Lab, link(t, "pattern=two_sum&values=kg\n1\n2")), "input"), "“kg”, was taken as a heading")
}

func TestWholeAnswersAreListed(t *testing.T) {
	groups := labtest.Run(t, Lab, link(t, "pattern=anagrams&text=eat tan tea")).Table("groups").Rows
	assert.Equal(t, [][]any{{"eat tea"}, {"tan"}}, [][]any{groups[0].Cells, groups[1].Cells})
	below := labtest.Run(t, Lab, link(t, "pattern=descendants&links=a>b\nb>a\nc>a")).Table("below").Rows
	require.Len(t, below, 1)
	assert.Equal(t, []any{"b"}, below[0].Cells)
}

// Where the lesson sends the reader to watch a mistake, that mistake must fail, but for the example that it is said to pass.
func TestPresetsShowWhatTheLessonSays(t *testing.T) {
	lesson, err := os.ReadFile("lesson.en.md")
	require.NoError(t, err)
	presets := regexp.MustCompile(`\(#([^)]*)&_solution=(\w+)[&)]`).FindAllStringSubmatch(string(lesson), -1)
	require.NotEmpty(t, presets)
	for _, preset := range presets {
		outcome := cell(labtest.Run(t, Lab, link(t, preset[1])), preset[2], "outcome")
		require.NotNil(t, outcome, preset[0])
		assert.Equal(t, preset[1] == "text=abcabcbb", outcome == lucky, preset[0])
	}
	for _, c := range []struct {
		query, solution, column string
		want                    any
	}{
		{"text=abcabcbb", "left_moves_back", "value", 3},
		{"text=abba", "left_moves_back", "value", 3},
		{"pattern=two_sum&size=1000&target=1", "right", "operations", 1000},
		{"pattern=two_sum&size=1000&target=1", "brute_force", "operations", 499_500},
		{"pattern=two_pointers&values=8,5,1,2&target=6", "does_not_sort", "value", none},
		{"pattern=grid_path", "marks_on_dequeue", "outcome", wasteful},
		{"pattern=grid_path&size=40", "marks_on_dequeue", "outcome", notRun},
		{"pattern=descendants", "no_visited_set", "outcome", neverEnds},
		{"pattern=descendants&links=A>B\nA>C\nB>D\nC>D", "no_visited_set", "value", 4},
		{"pattern=lower_bound&offset=1073741824", "midpoint_32", "outcome", crashes},
		{"pattern=min_capacity&values=1,2,3,4,5,6,7,8,9,10", "takes_average", "value", 11},
		{"pattern=min_capacity&values=2,9,1,2&days=3", "starts_at_one", "value", 3},
	} {
		assert.Equal(t, c.want, cell(labtest.Run(t, Lab, link(t, c.query)), c.solution, c.column), c.query)
	}
}

func TestLargeInputGetsAnswerAndCountsButOnlyTheFirstSteps(t *testing.T) {
	r := labtest.Run(t, Lab, link(t, "pattern=two_sum&size=20000&target=1"))
	assert.Equal(t, none, result(r))
	assert.Equal(t, 20_000, cell(r, "right", "operations"))
	assert.Equal(t, []any{nil, nil, notRun}, r.Table("solutions").Rows[1].Cells)
	assert.Contains(t, labtest.Finding(r, "cost"), "more than the bound of 5,040,000")
	c, said := labtest.Draw(r, "steps", nil)
	assert.Equal(t, mostSteps, c.Steps.Last)
	assert.Contains(t, said, "Only the first 500 steps")
	assert.Less(t, len(c.Shapes), 300)
}

func BenchmarkPatterns(b *testing.B) {
	for _, p := range catalogue {
		largest := p.most
		if p.field == "grid" {
			largest = 1300
		}
		for _, size := range []string{"12", lab.Number(largest)} {
			b.Run(p.id+"/"+size, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					labtest.Run(b, Lab, lab.Params{"pattern": p.id, "size": size})
				}
			})
		}
	}
}
