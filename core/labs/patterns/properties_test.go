package patterns

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/random"
	"recount/site/locale"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a flag on the command line still wins
	os.Exit(m.Run())
}

func eachPattern(t *testing.T, test func(*testing.T, *pattern)) {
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
	eachPattern(t, func(t *testing.T, p *pattern) {
		rapid.Check(t, func(t *rapid.T) {
			seed, size := rapid.IntRange(0, 1<<30).Draw(t, "seed"), rapid.IntRange(3, 14).Draw(t, "size")
			strange := rapid.Bool().Draw(t, "strange") && p.id != "min_capacity" // whose brute force would pass the bound
			for _, params := range []lab.Params{
				p.candidate(random.New(seed, 0), size, strange),
				{"pattern": p.id, "seed": lab.Number(seed), "size": lab.Number(size)},
			} {
				r := labtest.Run(t, Lab, params)
				require.Equal(t, right, cell(r, "brute_force", "outcome"), "%v", params)
				if p.accepts == nil || cell(r, "brute_force", "value") == none {
					require.Equal(t, cell(r, "brute_force", "value"), result(r), "%v", params)
				}
			}
		})
	})
}

// Both solvers of a pair may pick different ones, so each is held to the definition.
func TestPairsAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values, target := rapid.SliceOfN(rapid.IntRange(-6, 6), 1, 9).Draw(t, "values"), rapid.IntRange(-8, 8).Draw(t, "target")
		exists := false
		for i, value := range values {
			exists = exists || slices.Contains(values[:i], target-value)
		}
		for _, id := range []string{"two_sum", "two_pointers"} {
			r := labtest.Run(t, Lab, lab.Params{"pattern": id, "values": writeValues(values), "target": lab.Number(target)})
			require.Equal(t, exists, result(r) != none)
			if exists {
				i, j := r.Int("answer", "from", "value"), r.Int("answer", "to", "value")
				if id == "two_pointers" {
					slices.Sort(values)
				}
				require.Less(t, i, j)
				require.Equal(t, target, values[i]+values[j])
			}
		}
	})
}

// Brute force shares the greedy loading with the search, so this tries every way to cut the parcels into days.
func TestCapacityIsTheBestOfAllSplits(t *testing.T) {
	var best func(weights []int, days int) int
	best = func(weights []int, days int) int {
		least, load := 1<<62, 0
		for i, weight := range weights {
			if load += weight; days > 1 && i+1 < len(weights) {
				least = min(least, max(load, best(weights[i+1:], days-1)))
			}
		}
		return min(least, load)
	}
	rapid.Check(t, func(t *rapid.T) {
		weights, days := rapid.SliceOfN(rapid.IntRange(0, 1<<34), 1, 8).Draw(t, "weights"), rapid.IntRange(1, 9).Draw(t, "days")
		values, err := Lab.Check(lab.Params{"pattern": "min_capacity", "values": writeValues(weights), "days": lab.Number(days)})
		require.NoError(t, err)
		in, err := newInput(values)
		require.NoError(t, err)
		require.Equal(t, best(weights, days), in.truth().value)
		require.NotEqual(t, notRun, in.truth().rival("midpoint_32").outcome, "its loop went unproven")
	})
}

// assertTold draws every step of every solution, on a phone, and checks that each has its sentence in both languages.
func assertTold(t *testing.T, r *lab.Result) {
	for _, row := range r.Table("solutions").Rows {
		for at, last := 0, 0; at <= last; at += 1 + at/16 {
			c := &lab.Canvas{Width: 314, View: lab.Params{"_solution": row.ID, "_step": lab.Number(at)}, TextWidth: func(any) float64 { return 20 }}
			r.Figures[0].Draw(c)
			last = c.Steps.Last
			require.NotEmpty(t, c.Sentences)
			for _, lang := range locale.Languages {
				loc, text := locale.For(lang, Lab), ""
				for _, sentence := range c.Sentences {
					text += loc.Text(sentence)
				}
				for _, shape := range c.Shapes {
					text += loc.Text(shape.Value)
					require.Less(t, shape.X+shape.Y+shape.W+shape.H, 2000.0)
				}
				require.NotContains(t, text, locale.Missing, "%v %v", r.Values.Changed(), c.View)
			}
		}
	}
}

func TestBreakItFindsAFailureOfEveryMistake(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *pattern) {
		for _, mistake := range p.mistakes {
			for seed := range 5 {
				before := lab.Params{"pattern": p.id, "seed": lab.Number(seed), "offset": "7"}
				set, err := Lab.Act(labtest.Run(t, Lab, before).Values, "break:"+mistake)
				require.NoError(t, err, mistake)
				assert.Equal(t, mistake, set["_solution"])
				assert.Less(t, len(set[p.field]), 60)
				delete(set, "_solution")
				delete(set, "_step")
				r := labtest.Run(t, Lab, before.With(set))
				assert.Contains(t, []any{wrong, wasteful, crashes, neverEnds}, cell(r, mistake, "outcome"), "%v", set)
				if seed == 0 {
					assertTold(t, r)
				}
			}
		}
	})
}

func TestEveryStepIsTold(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *pattern) {
		for _, size := range []string{"0", "1", "7", "24"} {
			if r, err := Lab.Compute(lab.Params{"pattern": p.id, "size": size, "window": "1"}); err == nil {
				assertTold(t, r)
			} else {
				assert.Equal(t, "0", size)
			}
		}
	})
}

func TestOnlyLuckyMistakesOfferToBreak(t *testing.T) {
	c, _ := labtest.Draw(labtest.Run(t, Lab, lab.Params{"text": "abba"}), "steps", nil)
	var actions []string
	for _, button := range c.Buttons {
		actions = append(actions, button.Action)
	}
	assert.Equal(t, "break:starts_over break:bytes", strings.Join(actions, " "))
}
