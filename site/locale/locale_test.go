package locale_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/site/locale"
)

func TestValuesInBothLanguages(t *testing.T) {
	for _, c := range []struct {
		value  any
		en, tr string
	}{
		{lab.F(38690.7, 1), "38,690.7", "38.690,7"},
		{lab.F(-0.04, 1), "0.0", "0,0"},
		{int64(-1234567), "−1,234,567", "−1.234.567"},
		{0.30000000000000004, "0.3", "0,3"},
		{8.003553375601768e-11, "0.00000000008", "0,00000000008"},
		{lab.List{1, "{b}", true}, "1, {b} and yes", "1, {b} ve evet"},
		{lab.M("sweep.flat", "count", 1, "min", 2), "Over 1 run it is always 2.", "1 koşumun hepsinde 2 çıkıyor."},
		{lab.M("no.such.key"), "⟦no.such.key⟧", "⟦no.such.key⟧"},
	} {
		assert.Equal(t, c.en, locale.For("en", nil).Text(c.value))
		assert.Equal(t, c.tr, locale.For("tr", nil).Text(c.value))
	}
}
