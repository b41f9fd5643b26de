package caches

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func traced(keys, params string) lab.Params {
	return labtest.Params(params).With(lab.Params{"trace": strings.ReplaceAll(keys, " ", "\n")})
}

func TestTextbookTraces(t *testing.T) {
	r := labtest.Run(t, Lab, traced("7 0 1 2 0 3 0 4 2 3 0 3 2 1 2 0 1 7 0 1", "capacity=3"))
	for policy, misses := range map[string]int{"fifo": 15, "lru": 12, "optimal": 9} {
		assert.Equal(t, misses, r.Int("policies", policy, "misses"), policy)
	}
	for capacity, hits := range map[string]int{"3": 3, "4": 2} { // Bélády's anomaly
		assert.Equal(t, hits, labtest.Run(t, Lab, traced("1 2 3 4 1 2 5 1 2 3 4 5", "capacity="+capacity)).Int("policies", "fifo", "hits"))
	}
}

func TestTheFirstScreenSaysWhatWasRead(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"trace": "\uFEFFtime;key\r\n1;çay\r\n\r\n2;süt\r\n3;çay\r\n", "header": "yes"})
	assert.True(t, r.Finding("read").Front)
	assert.Contains(t, labtest.Finding(r, "read"), "Read 3 rows; line 1 taken as the header")
	assert.Equal(t, 1, r.Int("policies", "lru", "hits"))
	assert.Contains(t, labtest.Refusal(t, Lab, traced("key", "header=yes")), "no rows")
}

func TestAGeneratedWorkloadGivesTheSameTablesAsATrace(t *testing.T) {
	generated := labtest.Run(t, Lab, labtest.Params("workload=scan"))
	var keys []string
	generated.Datasets[0].Rows(func(cells ...any) { keys = append(keys, cells[1].(string)) })
	assert.Equal(t, generated.Tables, labtest.Run(t, Lab, traced(strings.Join(keys, " "), "")).Tables)
}

func TestEveryMistakeShowsAndCanHide(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for _, s := range slips[1:] {
		assert.Positive(t, r.Int("mistakes", s.id, "differs"), s.id)
	}
	assert.Equal(t, 51, r.Int("mistakes", "one_over", "most_held"))
	r = labtest.Run(t, Lab, labtest.Params("writes=0"))
	assert.Equal(t, r.Int("policies", "fifo", "hits"), r.Int("mistakes", "no_get_reorder", "hits"))
	assert.Contains(t, labtest.Finding(r, "mistakes"), "would not notice “No reordering on update”")
	assert.Zero(t, labtest.Run(t, Lab, labtest.Params("capacity=1")).Int("mistakes", "one_short", "hits"))
}

func TestEveryStepHasASentence(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for _, name := range policyNames {
		for step := 1; step <= smallRequests; step++ {
			_, said := labtest.Draw(r, "contents", lab.Params{"_policy": name, "_step": lab.Number(step)})
			assert.Contains(t, said, "Request "+lab.Number(step)+":")
			assert.NotContains(t, said, "⟦")
		}
	}
	r = labtest.Run(t, Lab, traced("a b a c", "capacity=2"))
	for name, want := range map[string]string{"lru": "Out goes b", "fifo": "Out goes a"} {
		_, said := labtest.Draw(r, "contents", lab.Params{"_policy": name})
		assert.Contains(t, said, want)
	}
}

func TestALongWorkloadIsRunToItsEnd(t *testing.T) {
	const requests = 260_000
	r := labtest.Run(t, Lab, labtest.Params("workload=shifting requests="+lab.Number(requests)))
	for _, table := range r.Tables {
		for _, row := range table.Rows {
			assert.Equal(t, requests, r.Int(table.ID, row.ID, "hits")+r.Int(table.ID, row.ID, "misses"), "%s.%s", table.ID, row.ID)
		}
	}
	for _, data := range r.Datasets {
		rows := 0
		data.Rows(func(...any) { rows++ })
		assert.Equal(t, requests, rows, data.ID)
	}
	c, _ := labtest.Draw(r, "curves", nil)
	curves := &lab.Result{Tables: c.Tables}
	assert.Equal(t, r.Float("policies", "lfu", "hit_pct"), curves.Float("rates", "50", "lfu"))
	assert.Equal(t, lab.Percent(requests-500, requests), curves.Float("rates", "500", "lfu"))
}

func TestStalenessIsNeitherRoundedAwayNorInvented(t *testing.T) {
	assert.Regexp(t, `out of date for 0\.00\d*[1-9]`, labtest.Finding(labtest.Run(t, Lab, labtest.Params("rate=1000000")), "expiry"))
	assert.NotContains(t, labtest.Finding(labtest.Run(t, Lab, labtest.Params("writes=0")), "expiry"), "out of date")
}

func TestTheFleetPictureSaysWhatItLeavesOut(t *testing.T) {
	_, said := labtest.Draw(labtest.Run(t, Lab, labtest.Params("pods=30")), "fleet", nil)
	assert.Contains(t, said, "20 of the 30 pods")
	assert.Contains(t, said, "first 200 reads")
	_, said = labtest.Draw(labtest.Run(t, Lab, labtest.Params("pods=10000 keys=51 workload=loop")), "fleet", nil)
	assert.NotContains(t, said, "shows 0 reads")
	_, said = labtest.Draw(labtest.Run(t, Lab, labtest.Params("requests=100")), "fleet", nil)
	assert.NotContains(t, said, "table counts")
}

func TestCurvesAgreeWithTheTable(t *testing.T) {
	c, _ := labtest.Draw(labtest.Run(t, Lab, nil), "curves", nil)
	assert.Len(t, c.Tables[0].Rows, 6)
	for _, row := range c.Tables[0].Rows {
		r := labtest.Run(t, Lab, lab.Params{"capacity": row.ID})
		for i, name := range policyNames {
			assert.Equal(t, r.Float("policies", name, "hit_pct"), row.Cells[i], "%s at %s", name, row.ID)
		}
	}
}
