package records

import (
	"slices"
	"strings"

	"recount/core/cells"
	"recount/core/lab"
)

// findSeparator takes the first of the format's separators that parts about as many rows into data as any other does.
func (s *sheet) findSeparator() byte {
	if first := s.sample(cells.AccessLog); len(first) > 0 && first[0].written == len(cells.LogHeadings) && cells.IsDate(first[0].cell(2)) {
		return cells.AccessLog
	}
	if separator := cells.ExtendedLogSeparator(s.head); separator != 0 {
		return separator
	}
	var present []byte
	var counts []int
	for _, separator := range []byte(s.separators) {
		if separator == ' ' || strings.IndexByte(s.head, separator) >= 0 {
			rows := slices.DeleteFunc(s.sample(separator), func(r row) bool { return !s.parted(r, separator) })
			present, counts = append(present, separator), append(counts, len(rows))
		}
	}
	most, bySpaces := slices.Max(counts), counts[slices.Index(present, ' ')]
	if s.textOnly() && 2*most <= len(s.sample(cells.WholeLine)) {
		return cells.WholeLine
	}
	for i, separator := range present {
		// Half will do, lest one broken row in "1,5;a" hand the text to the comma. Spaces are in names too, so they must be best.
		half := separator != ' ' && (2*counts[i] > most || 2*counts[i] == most && (bySpaces < most || most == 0))
		if half || counts[i] == most && most > 0 {
			return separator
		}
	}
	return ' '
}

// parted reports whether a separator has made a row of data, or a header, of a line.
func (s *sheet) parted(r row, separator byte) bool {
	strayed := func(cell string) bool { return strings.ContainsAny(cell, ",;\t") && !s.isValue(cell) }
	switch {
	case r.written < 2 && len(r.cells) < 2 || separator == ' ' && (len(r.cells) < 2 || slices.ContainsFunc(r.cells, strayed)):
		return false
	case s.textOnly() && separator == ' ':
		return s.isValue(r.cells[0]) || s.Format == Students && s.hasValue(r)
	case s.textOnly():
		return len(r.cells) > 1
	}
	return s.hasValue(r) || s.rolesNamed(r) == len(s.roles)
}

// oneColumn reports whether the lines are single values after all, although the separator parts them: times such as 1,5
// or 1 200, or keys with commas in them. Where it cannot tell, it asks.
func (s *sheet) oneColumn() (bool, error) {
	lines := s.sample(cells.WholeLine)
	if s.textOnly() {
		return s.wholeKeys(lines)
	}
	first, data, whole := slices.IndexFunc(lines, s.hasValue), s.valued(s.rows), s.valued(lines)
	if s.required() > 1 || len(data) == 0 || len(whole) < len(data) {
		return false, nil
	}
	switch {
	case first > 0 && s.rolesNamed(lines[first-1]) > 0 || s.headerLine != 0 && len(s.headings) == 1:
		return true, nil
	case s.headerLine != 0 || s.cut != ',' || !slices.ContainsFunc(data, func(r row) bool { return len(r.cells) > 1 }):
		return false, nil
	case slices.ContainsFunc(data, func(r row) bool { return len(r.cells) != 2 }): // a spreadsheet's column of 1, 1,5 and 2
		s.facts = append(s.facts, lab.M("records.decimal_commas"))
		return true, nil
	}
	return false, cells.Refuse(s.separator, data[0].line, "records.comma", "whole", cells.Excerpt(data[0].cells[0]), "rest", cells.Excerpt(data[0].cells[1]))
}

func (s *sheet) valued(rows []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !s.hasValue(r) })
}

// wholeKeys is oneColumn for text. A trace is whole lines unless the learner speaks of columns. But where it looks like
// a table (a header, tabs, a time in front, or no line that comes twice), that would find no hits, so it asks.
func (s *sheet) wholeKeys(lines []row) (bool, error) {
	loneHeading := len(s.all[0].cells) == 1 && s.rolesNamed(s.all[0]) > 0 && !s.apart(0) && s.rolesNamed(row{cells: s.headings}) == 0
	if loneHeading || s.params[s.header] == "yes" || s.params[s.roles[0].param] != "" || s.Format == Students {
		return loneHeading, nil
	}
	distinct := map[string]bool{}
	for _, line := range lines {
		distinct[line.cell(0)] = true
	}
	timed := !slices.ContainsFunc(s.rows, func(r row) bool { return !s.isValue(r.cell(0)) })
	if len(lines) > 1 && (s.headerLine != 0 || s.cut == '\t' || timed || len(distinct) == len(lines)) {
		return false, lab.Refuse(s.roles[0].param, "records.table", "columns", s.listing())
	}
	return true, nil
}
