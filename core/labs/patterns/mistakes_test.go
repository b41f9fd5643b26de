package patterns

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestBreakItFindsAFailureOfEveryMistake(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *problem) {
		for _, mistake := range p.mistakes {
			for seed := range 5 {
				before := lab.Params{"pattern": p.id, "seed": lab.Number(seed), "offset": "7"}
				set, err := Lab.Act(labtest.Run(t, Lab, before).Values, "break:"+mistake.id)
				require.NoError(t, err, mistake.id)
				assert.Equal(t, mistake.id, set["_solution"])
				assert.Less(t, len(set[p.field]), 60)
				delete(set, "_solution")
				delete(set, "_step")
				r := labtest.Run(t, Lab, before.With(set))
				assert.Contains(t, []any{wrong, wasteful, crashes, neverEnds}, cell(r, mistake.id, "outcome"), "%v", set)
				if seed == 0 {
					assertTold(t, r)
				}
			}
		}
	})
}

func TestBreakItChangesOnlyWhatIsInSight(t *testing.T) {
	eachPattern(t, func(t *testing.T, p *problem) {
		for _, mistake := range p.mistakes {
			set, err := Lab.Act(labtest.Run(t, Lab, lab.Params{"pattern": p.id}).Values, "break:"+mistake.id)
			require.NoError(t, err)
			for name, value := range set {
				param := Lab.Param(name)
				if param != nil && name != "pattern" {
					assert.True(t, slices.Contains(param.ShownFor, p.id), "%s sets %s", mistake.id, name)
					assert.True(t, !param.Advanced || value == param.Default, "%s leaves %s folded away", mistake.id, name)
				}
			}
		}
	})
}
