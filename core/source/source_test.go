package source

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

// naiveOrder draws a number for every row, one step at a time, and sorts them all.
func naiveOrder(d *Data, scope Scope, request int) []Row {
	generated := slices.Clone(d.Rows(FullScope, ByID))
	slices.SortStableFunc(generated, func(a, b Row) int { return cmp.Compare(d.Period(a), d.Period(b)) })
	state, draws := d.Seed+uint32(request)*7919, map[Row]uint32{}
	for i := -5; i < len(generated); i++ {
		state = state*1103515245 + 12345
		if i >= 0 {
			draws[generated[i]] = state
		}
	}
	slices.SortFunc(generated, func(a, b Row) int { return cmp.Or(cmp.Compare(d.Deci(b), d.Deci(a)), cmp.Compare(draws[a], draws[b])) })
	return slices.DeleteFunc(generated, func(row Row) bool { return !d.Sees(scope, row) })
}

func TestPagesEqualANaiveSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := New(Config{
			Seed: rapid.Uint32().Draw(t, "seed"), OpenRows: rapid.IntRange(1, 400).Draw(t, "open"),
			HistoryRows: rapid.IntRange(0, 400).Draw(t, "history"), Levels: rapid.IntRange(1, 30).Draw(t, "levels"),
		})
		assert.True(t, slices.IsSortedFunc(d.Rows(FullScope, ByID), func(a, b Row) int { return cmp.Compare(d.ID(a), d.ID(b)) }))
		scope := rapid.SampledFrom([]Scope{FullScope, OpenScope}).Draw(t, "scope")
		session := d.Open(Terms{Scope: scope, PageCap: 100, Ties: true})
		for request := 1; request <= 3; request++ {
			want := naiveOrder(d, scope, request)
			offset, limit := rapid.IntRange(0, len(want)-1).Draw(t, "offset"), rapid.IntRange(1, 120).Draw(t, "limit")
			got := session.Request(Query{Order: ByReading, Offset: offset, Limit: limit})
			assert.Equal(t, want[offset:min(len(want), offset+min(limit, 100))], got.Rows)
			assert.Equal(t, offset, d.Place(scope, want[offset], request))
		}
	})
}

func TestQuotaRefusesUntilAWait(t *testing.T) {
	session := New(Config{OpenRows: 5, Levels: 1}).Open(Terms{PageCap: 2, Quota: 1})
	assert.Len(t, session.Request(Query{Limit: 3}).Rows, 2)
	assert.Equal(t, Reply{Status: TooManyRequests}, session.Request(Query{Limit: 3}))
	session.Wait()
	assert.Equal(t, OK, session.Request(Query{Limit: 3}).Status)
}
