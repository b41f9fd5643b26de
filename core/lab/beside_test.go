package lab_test

import (
	"cmp"
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
)

func TestBesideAddsDecimalsOnlyNearALimit(t *testing.T) {
	assert.Equal(t, 2, lab.Beside(3.0363, 2, 1, 4).Digits)
	assert.Equal(t, 4, lab.Beside(4.00014, 2, 1, 4).Digits)
	assert.Equal(t, 2, lab.Beside(4, 2, 4).Digits)
}

func TestBesideKeepsAValueOnItsSideOfALimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := float64(rapid.IntRange(0, 100_000).Draw(t, "limit")) / 1000
		value := limit + float64(rapid.IntRange(-99, 99).Draw(t, "offset"))/math.Pow10(rapid.IntRange(0, 11).Draw(t, "scale"))
		digits := lab.Beside(value, 1, limit).Digits + rapid.IntRange(0, 2).Draw(t, "more")
		shown, err := strconv.ParseFloat(strconv.FormatFloat(value, 'f', digits, 64), 64)
		require.NoError(t, err)
		assert.Equal(t, cmp.Compare(value, limit), cmp.Compare(shown, limit))
	})
}

func TestExtraDecimalsBelongToOneCell(t *testing.T) {
	r := &lab.Result{}
	table := r.NewTable("t", lab.Col("lag").Decimals(2))
	table.Add("near", lab.Beside(1.00003, 2, 1))
	table.Add("far", 3.0363)
	assert.Equal(t, lab.F(1.00003, 5), r.Quote("t", "near", "lag"))
	assert.Equal(t, lab.F(3.0363, 2), r.Quote("t", "far", "lag"))
	assert.Equal(t, []any{1.00003}, table.Rows[0].Cells, "data formats get the raw number")
}
