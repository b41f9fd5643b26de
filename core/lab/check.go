package lab

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Check turns strings into Values, or names the first parameter that is wrong. Nothing is clamped.
func (l *Lab) Check(params Params) (Values, error) {
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if l.Param(name) == nil {
			known := make([]string, len(l.Params))
			for i, p := range l.Params {
				known[i] = p.Name
			}
			return Values{}, Refuse(name, "error.unknown_param", "known", strings.Join(known, ", "))
		}
	}
	values := Values{Lab: l, checked: make([]checked, len(l.Params))}
	for i := range l.Params {
		p := &l.Params[i]
		text, given := params[p.Name]
		if !given {
			text = p.Default
		}
		value, err := p.check(text)
		if err != nil {
			return Values{}, err
		}
		values.checked[i] = value
	}
	return values, nil
}

// Allowed says what the parameter accepts.
func (p *Param) Allowed() Msg {
	switch p.Kind {
	case KindWhole, KindSeed:
		return M("allowed.whole", "min", Number(p.Min), "max", Number(p.Max))
	case KindDecimal:
		return M("allowed.decimal", "min", Number(p.Min), "max", Number(p.Max))
	case KindChoice:
		return M("allowed.choice", "options", strings.Join(p.Options, ", "))
	case KindChoices:
		return M("allowed.choices", "options", strings.Join(p.Options, ", "))
	default:
		return M("allowed.text", "megabytes", p.maxBytes()>>20)
	}
}

func (p *Param) maxBytes() int {
	if p.Kind == KindData {
		return MaxDataBytes
	}
	return MaxLineBytes
}

func (p *Param) check(text string) (checked, error) {
	if p.Textual() {
		return checked{text: text}, p.CheckText(text)
	}
	text = strings.TrimSpace(text)
	var value checked
	var ok bool
	switch p.Kind {
	case KindChoice:
		value.text = strings.ToLower(text)
		ok = slices.Contains(p.Options, value.text)
	case KindChoices:
		value.text, ok = p.readChoices(text)
	default:
		if p.Kind == KindDecimal && looksGrouped(text) {
			return value, Refuse(p.Name, "error.grouped", "value", text,
				"whole", strings.Replace(text, ",", "", 1), "fraction", strings.Replace(text, ",", ".", 1))
		}
		value.number, ok = ParseNumber(text, p.Kind == KindDecimal)
		ok = ok && value.number >= p.Min && value.number <= p.Max
		value.text = Number(value.number)
	}
	switch {
	case ok:
		return value, nil
	case text == "":
		return value, Refuse(p.Name, "error.empty", "allowed", p.Allowed())
	default:
		return value, Refuse(p.Name, "error.not_allowed", "value", Excerpt(text, 40), "allowed", p.Allowed())
	}
}

// ReadNumber checks one value of a numeric parameter.
func (p *Param) ReadNumber(text string) (float64, error) {
	value, err := p.check(text)
	return value.number, err
}

// CheckText refuses a text that is too long for the parameter, or is not UTF-8.
func (p *Param) CheckText(text string) error {
	if len(text) > p.maxBytes() {
		return Refuse(p.Name, "error.too_long", "allowed", p.Allowed())
	}
	// A browser turns bytes that are not UTF-8 into U+FFFD, and UTF-16 is full of zero bytes.
	if !utf8.ValidString(text) || strings.Contains(text, "\uFFFD") || strings.Contains(text, "\x00") {
		at := strings.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
		return Refuse(p.Name, "error.not_utf8", "line", strings.Count(text[:at], "\n")+1)
	}
	return nil
}

// readChoices returns the chosen options in their declared order.
func (p *Param) readChoices(text string) (string, bool) {
	given := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || r == ' ' })
	for _, option := range given {
		if !slices.Contains(p.Options, option) {
			return "", false
		}
	}
	chosen := slices.DeleteFunc(slices.Clone(p.Options), func(o string) bool { return !slices.Contains(given, o) })
	return strings.Join(chosen, ","), true
}

// ParseNumber reads an ungrouped, finite number. With fraction, it takes a decimal point or comma, and an exponent.
func ParseNumber(text string, fraction bool) (float64, bool) {
	alphabet := "+-0123456789"
	if fraction {
		alphabet += ".,eE"
	}
	if strings.Trim(text, alphabet) != "" || strings.ContainsAny(text, "_xX") || !fraction && strings.ContainsAny(text, ".,eE") {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if number == 0 {
		number = 0 // not -0
	}
	return number, err == nil
}

// looksGrouped reports whether text is like "2,016", which is two thousand to some readers and two to others.
func looksGrouped(text string) bool {
	whole, fraction, found := strings.Cut(text, ",")
	return found && len(fraction) == 3 && len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0' &&
		strings.Trim(whole+fraction, "0123456789") == ""
}
