package cells

import (
	"strconv"
	"strings"
)

// leadingDigits cuts text after the digits that it starts with.
func leadingDigits(text string) (run, rest string) {
	end := 0
	for end < len(text) && text[end]-'0' <= 9 {
		end++
	}
	return text[:end], text[end:]
}

// A decimal is a number from 0 up, kept as its digits so that 0.1 s is exactly 100,000,000 ns.
type decimal struct {
	whole, fraction string
	// mark is '.', ',' or 0. It is the decimal mark, even of a number that only implies one, as 1,234,567 does.
	mark     byte
	exponent int
	// groupable says that the mark may as well part thousands, as in 1.200.
	groupable bool
}

// otherMark turns a point into a comma, and a comma into a point.
func otherMark(mark byte) byte { return mark ^ '.' ^ ',' }

func parseDecimal(cell string) (d decimal, ok bool) {
	var rest string
	d.whole, rest = leadingDigits(strings.TrimPrefix(cell, "+"))
	leads := d.whole != "" && len(d.whole) <= 3 && d.whole[0] != '0'
	if leads && len(rest) >= 4 {
		rest = d.ungroup(rest)
	}
	if rest != "" && (rest[0] == '.' || rest[0] == ',' && d.whole != "") && d.mark != otherMark(rest[0]) {
		d.mark = rest[0]
		d.fraction, rest = leadingDigits(rest[1:])
		if d.mark == ',' && d.fraction == "" {
			return d, false
		}
	}
	if d.whole == "" && d.fraction == "" {
		return d, false
	}
	if rest == "" {
		d.groupable = leads && len(d.whole) <= 3 && len(d.fraction) == 3
		return d, true
	}
	exponent, err := strconv.ParseInt(rest[1:], 10, 8)
	d.exponent = int(exponent)
	return d, err == nil && rest[0]|0x20 == 'e'
}

// IsNumber reports whether a cell holds a number, in any country's spelling and of either sign.
func IsNumber(cell string) bool {
	cell, _ = cutSign(cell)
	_, ok := parseDecimal(cell)
	return ok
}

// cutSign takes the minus off -2, −2, 2- or an accountant's (2).
func cutSign(cell string) (size string, negative bool) {
	if cell == "" || cell[0]-'0' <= 9 && cell[len(cell)-1] != '-' {
		return cell, false
	}
	for _, sign := range [...][2]string{{"-", ""}, {"−", ""}, {"", "-"}, {"(", ")"}} {
		if strings.HasPrefix(cell, sign[0]) && strings.HasSuffix(cell, sign[1]) {
			return cell[len(sign[0]) : len(cell)-len(sign[1])], true
		}
	}
	return cell, false
}

// Rounded reports whether a cell is what a spreadsheet leaves of a long code, such as 8.69E+12.
func Rounded(cell string) bool { return strings.Contains(cell, "E+") && IsNumber(cell) }

// Grouped reports whether a cell is a number that has, or may have, its thousands set apart.
func Grouped(cell string) bool {
	d, ok := parseDecimal(cell)
	return ok && (d.groupable || !strings.Contains(cell, d.whole))
}

// groupers are what spreadsheets put between thousands, in one country or another.
var groupers = [...]string{".", ",", " ", "\u00a0", "\u202f", "'", "’"}

// ungroup adds to the whole part the groups of three digits that rest starts with, and returns what follows them.
// It leaves a lone group after a point or a comma, which may be a fraction.
func (d *decimal) ungroup(rest string) string {
	for i, grouper := range groupers[:] {
		marked, joined, after := i < 2, d.whole, rest
		if marked && (len(rest) == 4 || rest[4] != '.' && rest[4] != ',') {
			continue
		}
		for len(joined) < 20 && strings.HasPrefix(after, grouper) {
			var group string
			group, after = leadingDigits(after[len(grouper):])
			if len(group) != 3 {
				return rest
			}
			joined += group
		}
		if after != rest {
			d.whole = joined
			if marked {
				d.mark = otherMark(grouper[0])
			}
			return after
		}
	}
	return rest
}

// scaled returns d × 10^places, rounded, unless that is above most.
func (d decimal) scaled(places int, most int64) (value int64, exact, ok bool) {
	point, length := len(d.whole)+d.exponent+places, len(d.whole)+len(d.fraction)
	exact = true
	for i := range max(point, length) {
		digit := byte(0)
		if i < len(d.whole) {
			digit = d.whole[i] - '0'
		} else if i < length {
			digit = d.fraction[i-len(d.whole)] - '0'
		}
		switch {
		case i < point && value > 9e17: // one more digit would overflow
			return 0, false, false
		case i < point:
			value = value*10 + int64(digit)
		case i == point && digit >= 5:
			value, exact = value+1, false
		case digit != 0:
			exact = false
		}
	}
	return value, exact, value <= most
}
