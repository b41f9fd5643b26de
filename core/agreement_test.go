package core_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/random"
)

// awkward are inputs that chance seldom draws, at which a lab's parts are most likely to drift apart.
var awkward = map[string][]string{
	"collect":   {"scope=open", "page_size=400", "scope=open page_size=400 levels=3", "open_rows=5000", "open_rows=1 history_rows=0"},
	"faults":    {"faults=churn", "faults=ties levels=1", "faults=clipping open_rows=5000"},
	"warehouse": {"speed=1000000000", "period=4", "loans=1000000000 members=40000000 works=20000000", "speed=145 period=1"},
	"dashboard": {"counters_ms=867.102439297", "cached=", "views=1 online_ms=0.001", "cached=online hour=13.37"},
	"hashing":   {"nodes=20 nodes_after=21", "keys=7 virtual_nodes=1", "nodes=24 nodes_after=1 keys=500"},
}

// A headline, its legend, its table and its picture agree. labtest.Disagreements has the rules.
func TestSentencesLegendsTablesAndPicturesAgree(t *testing.T) {
	eachLab(t, func(t *testing.T, l *lab.Lab) {
		const cases = 24
		inputs := []lab.Params{nil}
		for _, text := range awkward[l.ID] {
			inputs = append(inputs, labtest.Params(text))
		}
		for i := range cases {
			inputs = append(inputs, labtest.RandomParams(l, random.New(i, 3)))
		}
		for i, params := range inputs {
			r, err := l.Compute(params)
			if err != nil {
				assert.Greater(t, i, len(awkward[l.ID]), "%v is refused", params)
				continue
			}
			for _, state := range []lab.Params{nil, randomView(r, random.New(i, 4))} {
				for _, disagreement := range labtest.Disagreements(r, state) {
					t.Errorf("%s\n\tat %v %v", disagreement, params, state)
				}
			}
		}
	})
}
