package warehouse_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/lab"
)

// plainRecords makes the records one draw at a time, in floating point, with the cells of the datasets.
func plainRecords(v lab.Values) map[string][][]any {
	state := v.Int("seed")
	next := func() float64 {
		state = state * 48271 % 2147483647
		return float64(state) / 2147483647
	}
	below := func(n int) int { return int(next() * float64(n)) }
	days, tables := v.Int("days"), map[string][][]any{}
	fill := func(name string, row func(id int) []any) {
		for id := range v.Int(name) {
			tables[name] = append(tables[name], row(id))
		}
	}
	fill("branches", func(id int) []any { return []any{id, id % 4} })
	fill("works", func(id int) []any {
		return []any{id, []string{"book", "periodical", "audio"}[below(3)], below(days*24 - 1)}
	})
	fill("members", func(id int) []any { return []any{id, below(days), below(v.Int("branches")), below(days*24 - 1)} })
	fill("loans", func(id int) []any {
		row := []any{id, below(v.Int("members")), below(v.Int("works")), nil}
		if next() >= v.Float("null_rate") {
			row[3] = below(v.Int("branches"))
		}
		return append(row, below(days), below(24))
	})
	return tables
}

func TestDatasetsHoldThePlainGeneratorsRecords(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRun(t)
		want := plainRecords(r.Values)
		for _, dataset := range r.Datasets {
			var rows [][]any
			dataset.Rows(func(cells ...any) { rows = append(rows, cells) })
			assert.Equal(t, want[dataset.ID], rows, dataset.ID)
		}
	})
}
