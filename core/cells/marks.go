package cells

import (
	"strings"

	"recount/core/lab"
)

// marks gathers what a column's numbers show about its decimal mark. Index 0 is the point, and 1 the comma.
type marks struct {
	sure           [2]bool
	firstAmbiguous [2]sighting
	// plain says that some number has no mark, and padded that one such as 1,200 ends in a zero.
	plain, padded bool
	// thousands is the mark that an earlier reading of the column has shown to part thousands, or 0.
	thousands byte
	facts     []lab.Msg
}

// parse reads a number, and notes what it shows.
func (m *marks) parse(cell string, line int) (decimal, bool) {
	d, ok := parseDecimal(cell)
	mark := 0
	if d.mark == ',' {
		mark = 1
	}
	switch {
	case d.mark == 0:
		m.plain = true
	case !d.groupable:
		m.sure[mark] = true
	case d.mark == m.thousands:
		d.exponent, d.groupable = 3, false
	default:
		m.padded = m.padded || d.fraction[2] == '0'
		if m.firstAmbiguous[mark].line == 0 {
			m.firstAmbiguous[mark] = sighting{cell, line}
		}
	}
	return d, ok
}

// settle decides about numbers such as 1,200, which have been read as fractions. usual is the decimal mark to take
// where the column shows none, or 0 for a column that cannot have fractions.
func (m *marks) settle(usual byte) (again bool, err error) {
	for mark, ambiguous := range m.firstAmbiguous {
		// A spreadsheet that wrote the quantity 1.2 as 1.200 would have written 35 as 35.000. Times are also typed by hand.
		unpadded := usual == 0 && m.plain && m.padded && m.firstAmbiguous[1-mark].line == 0
		switch {
		case ambiguous.line == 0:
		case !m.sure[mark] && (m.sure[1-mark] || unpadded):
			m.thousands, m.firstAmbiguous = ".,"[mark], [2]sighting{}
			m.facts = append(m.facts, lab.M("records.thousands", readings(ambiguous.cell)...))
			return true, nil
		case m.sure[1-mark] || !m.sure[mark] && usual != ".,"[mark] || usual == 0:
			return false, Refuse("", ambiguous.line, "records.grouped", readings(ambiguous.cell)...)
		}
	}
	return false, nil
}

// readings gives a message the two things that a number such as 1,200 may mean.
func readings(cell string) []any {
	mark := len(cell) - 4
	fraction := strings.TrimSuffix(strings.TrimRight(cell[:mark]+"."+cell[mark+1:], "0"), ".")
	if len(fraction) == len(cell) {
		fraction += "0"
	}
	return []any{"value", cell, "whole", cell[:mark] + cell[mark+1:], "fraction", fraction}
}
