package labtest

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"recount/core/lab"
)

// cell is a number in a table, as the reader sees it.
type cell struct {
	table, row, column   string
	label, heading, text string
	value                float64
}

func (a *audit) cellsOf(tables []*lab.Table) []cell {
	var cells []cell
	for _, t := range tables {
		for y, row := range t.Rows {
			label := a.loc.Row(t, &t.Rows[y])
			for x, column := range t.Columns {
				if value, ok := lab.AsFloat(row.Cells[x]); ok {
					cells = append(cells, cell{t.ID, row.ID, column.ID, label, a.loc.Column(t, column), a.loc.Cell(t.Format(&row, x), row.Cells[x]), value})
				}
			}
		}
	}
	return cells
}

func where(cells []cell, keep func(*cell) bool) []cell {
	var kept []cell
	for i := range cells {
		if keep(&cells[i]) {
			kept = append(kept, cells[i])
		}
	}
	return kept
}

// checkNames holds a number that is named like a column (or, in a finding, like a row) to be a cell of it, as printed.
// The {n} of a key such as "map.missed" is named by the key. A number that means something else needs another name.
func (a *audit) checkNames(msg lab.Msg, cells []cell, rowsToo bool) {
	for _, n := range a.numbersIn(msg) {
		name := n.name
		if name == "n" {
			name = n.key[strings.LastIndex(n.key, ".")+1:]
		}
		p := a.result.Values.Lab.Param(name)
		if p != nil && p.Numeric() && a.result.Values.Float(name) == n.value {
			continue
		}
		a.demand(n, where(cells, func(c *cell) bool { return c.column == name || rowsToo && c.row == name }), "is named like")
	}
}

// checkRounding holds a long fraction that a table has too, whatever its name, to be rounded as it is there.
func (a *audit) checkRounding(msg lab.Msg, cells []cell) {
	for _, n := range a.numbersIn(msg) {
		if n.value != math.Round(n.value*100)/100 {
			a.demand(n, where(cells, func(c *cell) bool { return c.value == n.value }), "is rounded unlike")
		}
	}
}

// demand reports a number that is printed as none of some cells.
func (a *audit) demand(n number, cells []cell, relation string) {
	if cells != nil && !slices.ContainsFunc(cells, func(c cell) bool { return c.text == n.text }) {
		c := cells[0]
		a.report("{%s} of %s is %s, and %s %s.%s.%s, which is %s", n.name, n.key, n.text, relation, c.table, c.row, c.column, c.text)
	}
}

var (
	printedNumber = regexp.MustCompile(`−?\d+(,\d{3})*(\.\d+)?`)
	nonLetters    = regexp.MustCompile(`\PL+`)
)

// words reduces a text to its words in lower case, without a unit in brackets at its end.
func words(text string) string {
	if strings.HasSuffix(text, ")") {
		text, _, _ = strings.Cut(text, " (")
	}
	return nonLetters.ReplaceAllString(" "+strings.ToLower(text)+" ", " ")
}

// checkWords reads a finding as a learner does, whatever its placeholders are called. If it names a row by its label
// and a column of fractions by a heading of several words, the learner will look there, so it must quote that cell.
func (a *audit) checkWords(msg lab.Msg, cells []cell) {
	text := a.loc.Text(msg)
	said, quoted := words(text), printedNumber.FindAllString(text, -1)
	headings := map[string]bool{}
	for _, c := range cells {
		if _, known := headings[c.heading]; !known {
			heading := words(c.heading)
			headings[c.heading] = len(strings.Fields(heading)) > 1 && strings.Contains(said, heading)
		}
	}
	named := where(cells, func(c *cell) bool {
		return headings[c.heading] && strings.Contains(c.text, ".") && words(c.label) != " " && strings.Contains(said, words(c.label))
	})
	if named != nil && !slices.ContainsFunc(named, func(c cell) bool { return slices.Contains(quoted, c.text) }) {
		a.report("%q names %q and %q, where table %s has %s", text, named[0].label, named[0].heading, named[0].table, named[0].text)
	}
}
