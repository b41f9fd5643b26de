package patterns

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/pattern"
	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/random"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a flag on the command line still wins
	os.Exit(m.Run())
}

func eachPattern(t *testing.T, test func(*testing.T, *problem)) {
	for _, p := range catalogue {
		t.Run(p.id, func(t *testing.T) { test(t, p) })
	}
}

func TestEveryPatternIsAnOption(t *testing.T) {
	var ids []string
	for _, p := range catalogue {
		ids = append(ids, p.id)
		assert.Contains(t, Lab.Param(p.field).ShownFor, p.id)
	}
	assert.Equal(t, Lab.Param("pattern").Options, ids)
}

func TestRightAlgorithmAgreesWithBruteForce(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *problem) {
		rapid.Check(t, func(t *rapid.T) {
			for _, params := range drawInputs(t, p) {
				r := labtest.Run(t, Lab, params)
				require.Equal(t, right, cell(r, "brute_force", "outcome"), "%v", params)
				if p.accepts == nil || cell(r, "brute_force", "value") == none {
					require.Equal(t, cell(r, "brute_force", "value"), result(r), "%v", params)
				}
			}
		})
	})
}

// Each of these holds the result of a run to what core/algo/pattern says of the same input.
var agreesWithClean = map[string]func(*rapid.T, *input, *lab.Result){
	"longest_unique": func(t *rapid.T, in *input, r *lab.Result) {
		from, to := positionsIn(r)
		longest := pattern.LongestUnique(in.source)
		require.Equal(t, longest, string([]rune(in.source)[from:to+1]))
		require.Equal(t, len([]rune(longest)), result(r))
	},
	"two_sum":      samePair(pattern.TwoSum),
	"two_pointers": samePair(pattern.TwoSumSorted),
	"best_window": func(t *rapid.T, in *input, r *lab.Result) {
		best, start, _ := pattern.BestWindow(in.items, in.window)
		from, to := positionsIn(r)
		require.Equal(t, []any{best, start, start + in.window - 1}, []any{result(r), from, to})
	},
	"grid_path": func(t *rapid.T, in *input, r *lab.Result) {
		walls := make([][]bool, len(in.items)/in.columns)
		for at, kind := range in.items {
			walls[at/in.columns] = append(walls[at/in.columns], kind == wall)
		}
		cellAt := func(at int) pattern.Cell { return pattern.Cell{Row: at / in.columns, Column: at % in.columns} }
		moves, found := pattern.ShortestPath(walls, cellAt(in.start), cellAt(in.goal))
		require.Equal(t, found, result(r) != none)
		if found {
			require.Equal(t, moves, result(r))
		}
	},
	"descendants": func(t *rapid.T, in *input, r *lab.Result) {
		children := map[string][]string{}
		for parent, name := range in.names {
			for _, child := range in.children[parent] {
				children[name] = append(children[name], in.names[child])
			}
		}
		below := pattern.Descendants(children, in.names[in.start])
		require.Equal(t, below, listed(r, "below"))
		require.Equal(t, len(below), result(r))
	},
	"lower_bound": func(t *rapid.T, in *input, r *lab.Result) {
		require.Equal(t, in.offset+pattern.LowerBound(in.items, in.target), result(r))
	},
	"min_capacity": func(t *rapid.T, in *input, r *lab.Result) {
		require.Equal(t, pattern.MinCapacity(in.items, in.days), result(r))
	},
	"brackets": func(t *rapid.T, in *input, r *lab.Result) {
		require.Equal(t, pattern.Balanced(in.source), result(r))
	},
	"anagrams": func(t *rapid.T, in *input, r *lab.Result) {
		var groups []string
		for _, words := range pattern.GroupAnagrams(in.names) {
			groups = append(groups, strings.Join(words, " "))
		}
		require.Equal(t, groups, listed(r, "groups"))
		require.Equal(t, len(groups), result(r))
	},
}

func samePair(clean func([]int, int) (int, int, bool)) func(*rapid.T, *input, *lab.Result) {
	return func(t *rapid.T, in *input, r *lab.Result) {
		i, j, found := clean(in.items, in.target)
		require.Equal(t, found, result(r) != none)
		if found {
			from, to := positionsIn(r)
			require.Equal(t, []int{i, j}, []int{from, to})
		}
	}
}

func positionsIn(r *lab.Result) (from, to int) {
	return r.Int("answer", "from", "value"), r.Int("answer", "to", "value")
}

// listed returns the texts in a table of one column.
func listed(r *lab.Result, table string) []string {
	var texts []string
	for _, row := range r.Table(table).Rows {
		texts = append(texts, row.Cells[0].(string))
	}
	return texts
}

func TestTracedAlgorithmAgreesWithTheCleanOne(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *problem) {
		rapid.Check(t, func(t *rapid.T) {
			for _, params := range drawInputs(t, p) {
				r := labtest.Run(t, Lab, params)
				in, err := newInput(r.Values)
				require.NoError(t, err)
				agreesWithClean[p.id](t, in, r)
			}
		})
	})
}

// drawInputs returns an input of the sort that "Break it" tries, and a generated one.
func drawInputs(t *rapid.T, p *problem) []lab.Params {
	seed := rapid.IntRange(0, 1<<30).Draw(t, "seed")
	size := rapid.IntRange(3, 14).Draw(t, "size")
	strange := rapid.Bool().Draw(t, "strange") && p.id != "min_capacity" // whose brute force would pass the bound
	return []lab.Params{
		p.candidate(random.New(seed, 0), size, strange),
		{"pattern": p.id, "seed": lab.Number(seed), "size": lab.Number(size)},
	}
}

func TestHugeWeightsGetTheCleanCapacityAndAProofOfEveryLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in := &input{
			problem: &minCapacity,
			items:   rapid.SliceOfN(rapid.IntRange(0, 1<<34), 0, 8).Draw(t, "weights"),
			days:    rapid.IntRange(1, 9).Draw(t, "days"),
		}
		correct := runRight(in)
		require.Equal(t, pattern.MinCapacity(in.items, in.days), correct.value)
		for _, mistake := range in.mistakes {
			require.NotEqual(t, notRun, mistake.runAgainst(correct).outcome, mistake.id)
		}
	})
}

func TestOnlyACorrectAnswerIsCalledLucky(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *problem) {
		rapid.Check(t, func(t *rapid.T) {
			for _, params := range drawInputs(t, p) {
				r := labtest.Run(t, Lab, params)
				in, err := newInput(r.Values)
				require.NoError(t, err)
				for _, run := range newModel(in).runs[2:] {
					correct := run.value == result(r)
					if p.accepts != nil && run.i != nowhere {
						correct = run.i < run.j && run.in.items[run.i]+run.in.items[run.j] == in.target
					}
					require.Equal(t, correct, run.outcome == lucky || run.outcome == wasteful, "%s %v", run.id, params)
				}
			}
		})
	})
}
