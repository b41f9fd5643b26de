package locale_test

import (
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/site/locale"
)

func TestWhatAPagePrintsReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		loc := locale.For(rapid.SampledFrom(locale.Languages).Draw(t, "lang"), nil)
		whole := rapid.Int64Range(-1e12+1, 1e12-1).Draw(t, "whole")
		digits := rapid.IntRange(0, 5).Draw(t, "digits")
		value := float64(whole) / math.Pow10(digits)
		reads := func(printed string, fraction bool, want string) {
			plain, err := loc.ReadNumber(printed, fraction)
			require.NoError(t, err, printed)
			require.Equal(t, want, plain, printed)
		}
		reads(loc.Text(whole), false, strconv.FormatInt(whole, 10))
		reads(loc.Text(whole), true, strconv.FormatInt(whole, 10))
		reads(loc.Text(value), true, lab.Number(value))
		reads(loc.Text(lab.F(value, digits)), true, lab.Number(value))
		reads(loc.Decimal(lab.Number(value)), true, lab.Number(value))
	})
}

func TestTheOtherLanguagesDecimalIsReadUnlessItLooksGrouped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.IntRange(0, 1).Draw(t, "lang")
		loc, other := locale.For(locale.Languages[at], nil), locale.For(locale.Languages[1-at], nil)
		digits := rapid.IntRange(1, 5).Draw(t, "digits")
		value := float64(rapid.IntRange(-1e8, 1e8).Draw(t, "whole")) / math.Pow10(digits)
		if digits == 3 {
			value = math.Round(math.Mod(value*1000, 1000)) / 1000
		}
		plain, err := loc.ReadNumber(other.Decimal(strconv.FormatFloat(value, 'f', digits, 64)), true)
		require.NoError(t, err)
		require.Equal(t, lab.Number(value), plain)
	})
}

func TestTypedNumbers(t *testing.T) {
	const ambiguous, notWhole, unreadable = ": number.ambiguous", ": number.not_whole", ": number.unreadable"
	for _, c := range []struct {
		typed    string
		fraction bool
		en, tr   string
	}{
		{"1.500", true, "1.5", "1500"},
		{"1,500", true, "1500", "1.5"},
		{"0.050", true, "0.05", "0.05"},
		{" ,5 ", true, "0.5", "0.5"},
		{"7,", true, "7", "7"},
		{"1,234.5", true, "1234.5", "1234.5"},
		{"−1.234.567", false, "-1234567", "-1234567"},
		{"240\u202f000,5", true, "240000.5", "240000.5"},
		{"+007", false, "7", "7"},
		{"-0", false, "0", "0"},
		{"1,5E-7", true, "0.00000015", "0.00000015"},
		{"2,964", false, "2964", "2964"},
		{"144.0", false, "144", "144"},
		{"240,000", false, "240000", ambiguous},
		{"240.000", false, ambiguous, "240000"},
		{"1500.000", true, "1500", ambiguous},
		{"1.5", false, notWhole, notWhole},
		{"1,23,4", true, unreadable, unreadable},
		{"1 2", true, unreadable, unreadable},
		{"--1", true, unreadable, unreadable},
		{"1e999", true, unreadable, unreadable},
		{"0x10", true, unreadable, unreadable},
		{".", true, unreadable, unreadable},
		{"", true, unreadable, unreadable},
	} {
		for lang, want := range map[string]string{"en": c.en, "tr": c.tr} {
			got, err := locale.For(lang, nil).ReadNumber(c.typed, c.fraction)
			if err != nil {
				got = err.Error()
			}
			assert.Equal(t, want, got, "%q in %s", c.typed, lang)
		}
	}
}
