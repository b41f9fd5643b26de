package locale

import (
	"math"
	"strconv"
	"strings"

	"recount/core/lab"
)

// marks are not among the strings, since a number may have been typed on a page in another language.
var marks = map[string]struct{ decimal, group string }{"en": {".", ","}, "tr": {",", "."}}

// Decimal gives an ungrouped number the language's decimal mark.
func (l *Locale) Decimal(number string) string {
	return strings.Replace(number, ".", marks[l.Lang].decimal, 1)
}

// number writes 38,690.7 or 38.690,7. Any other type is a mistake in a lab, which the tests find.
func (l *Locale) number(value any) string {
	switch v := value.(type) {
	case int:
		return l.group(strconv.Itoa(v))
	case lab.Year:
		return strconv.Itoa(int(v))
	case int64:
		return l.group(strconv.FormatInt(v, 10))
	case float64:
		return l.group(significant(v, 12))
	case lab.Fixed:
		if v.Digits < 0 {
			return l.group(significant(v.Value, 17))
		}
		return l.group(strconv.FormatFloat(v.Value, 'f', v.Digits, 64))
	}
	return Missing + "type⟧"
}

// significant keeps that many digits and drops trailing zeros. Rounding noise keeps only two.
func significant(value float64, digits int) string {
	if math.Abs(value) < 1e-6 {
		digits = 2
	}
	return lab.Number(lab.Significant(value, digits))
}

func (l *Locale) group(number string) string {
	digits, negative := strings.CutPrefix(number, "-")
	whole, fraction, _ := strings.Cut(digits, ".")
	var text strings.Builder
	if negative && strings.Trim(digits, "0.") != "" {
		text.WriteString("−")
	}
	for i := range len(whole) {
		if i > 0 && (len(whole)-i)%3 == 0 {
			text.WriteString(marks[l.Lang].group)
		}
		text.WriteByte(whole[i])
	}
	if fraction != "" {
		text.WriteString(marks[l.Lang].decimal + fraction)
	}
	return text.String()
}
