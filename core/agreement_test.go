package core_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/random"
)

// awkward are inputs that chance seldom draws, at which a lab's parts are most likely to drift apart.
var awkward = map[string][]string{
	"collect": {"scope=open", "page_size=400", "scope=open page_size=400 levels=3", "open_rows=5000", "open_rows=1 history_rows=0"},
	"faults":  {"faults=churn", "faults=ties levels=1", "faults=clipping open_rows=5000"},
	"hashing": {"nodes=20 nodes_after=21", "keys=7 virtual_nodes=1", "nodes=24 nodes_after=1 keys=500"},
}

// unmended are the placeholders that are known to differ from a cell, in their digits or by sharing a column's name.
// Result.Quote mends the first kind, and another name the second. An entry that is no longer needed fails the test.
var unmended = map[string][]string{
	"dashboard": {
		"{chosen} of finding.plans",
		"{live} of finding.plans",
		"{ms} of page.cost",
		"{seconds} of advice.saves",
	},
	"warehouse": {
		"{lag} of finding.freshest.left",
		"{lag} of finding.lag",
		"{pct} of finding.cheapest",
		"{pct} of finding.cheapest.unmatched",
		"{pct} of finding.headline.lighter",
		"{rows} of finding.headline.lighter",
		"{rows} of finding.headline.slight",
		"{rows} of finding.headline.worse",
		"{rows} of graph.about",
	},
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
		var met []string
		for i, params := range inputs {
			r, err := l.Compute(params)
			if err != nil {
				assert.Greater(t, i, len(awkward[l.ID]), "%v is refused", params)
				continue
			}
			for _, state := range []lab.Params{nil, randomView(r, random.New(i, 4))} {
				for _, disagreement := range labtest.Disagreements(r, state) {
					at := slices.IndexFunc(unmended[l.ID], func(known string) bool { return strings.Contains(disagreement, known+" is ") })
					if at < 0 {
						t.Errorf("%s\n\tat %v %v", disagreement, params, state)
						continue
					}
					met = append(met, unmended[l.ID][at])
				}
			}
		}
		for _, known := range unmended[l.ID] {
			assert.True(t, slices.Contains(met, known), "%s agrees now: take it off the list", known)
		}
	})
}
