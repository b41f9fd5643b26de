package records

import (
	"slices"
	"strings"

	"recount/core/cells"
	"recount/core/lab"
)

// apart reports whether a blank row follows the i-th.
func (s *sheet) apart(i int) bool { return i+1 < len(s.all) && s.all[i+1].line > s.all[i].line+1 }

// rolesNamed counts the roles whose heading is in a row: a known name, or the one that the learner gave.
func (s *sheet) rolesNamed(r row) (count int) {
	for _, role := range s.roles {
		given := s.params[role.param]
		if slices.ContainsFunc(r.cells, func(cell string) bool { return role.named(cell) || !isPosition(given) && sameHeading(cell, given) }) {
			count++
		}
	}
	return count
}

// findHeader returns the header's place among the first rows, or -1.
func (s *sheet) findHeader() int {
	told := s.params[s.header] == "yes" || slices.ContainsFunc(s.roles, func(r role) bool { return isHeading(s.params[r.param]) })
	if len(s.all) == 0 || !told && s.params[s.header] == "no" && s.Format != Trace {
		return -1
	}
	if s.textOnly() && s.cut == cells.WholeLine {
		return s.findLoneHeading(told)
	}
	data := slices.IndexFunc(s.all, func(r row) bool { return len(r.cells) >= s.required() && s.hasValue(r) })
	if named := s.findNamedHeader(data, told); named >= 0 {
		return named
	}
	// Otherwise it stands right above the data. If rows like it stand above it in turn, they may be broken data.
	header := data - 1
	for header > 0 && !s.apart(header-1) && len(s.all[header-1].cells) >= max(2, len(s.all[header].cells)) {
		header--
	}
	switch {
	case header >= 0 && (told || header == data-1 && s.vouches(header)):
		return header
	case told:
		return max(0, slices.IndexFunc(s.all, func(r row) bool { return len(r.cells) > 1 }))
	}
	return -1
}

// findNamedHeader returns the row that names the most roles, and of those the widest, since a title may use the same words.
func (s *sheet) findNamedHeader(data int, told bool) int {
	best, most := -1, 0
	for i, r := range s.all {
		named, below := s.rolesNamed(r), data >= 0 && i > data
		title := len(r.cells) == 1 && i+1 < len(s.all) && len(s.all[i+1].cells) > 1 && (s.textOnly() || s.apart(i))
		// "product,5" and "1x,user" are rows of data, good or bad, and so is most of what lies below the first.
		suspect := s.hasValue(r) || below || len(r.cells) == len(s.roles) && hasDigits(r)
		if len(r.cells) < s.required() || title || suspect && (named < len(s.roles) || s.textOnly() && !told && s.hasValue(r)) {
			continue
		}
		if named > most || named == most && best >= 0 && !below && len(r.cells) > len(s.all[best].cells) {
			best, most = i, named
		}
	}
	return best
}

func hasDigits(r row) bool { return strings.ContainsAny(strings.Join(r.cells, ""), "0123456789") }

// vouches reports whether the row above the data is surely a header, and not a broken row such as "tea,three" or a title.
func (s *sheet) vouches(i int) bool {
	r := s.all[i]
	if s.cut != ' ' && len(r.cells) > len(s.roles) && (len(r.cells) >= len(s.all[i+1].cells) || !strings.HasPrefix(r.cells[0], "# ")) {
		return true
	}
	if len(r.cells) < s.required() || strings.HasPrefix(r.cells[0], "# ") || (len(r.cells) == 1 || s.cut == ' ') && s.apart(i) {
		return false
	}
	line := strings.Join(r.cells, " ")
	familiar := func(r role) bool {
		return r.kind == kindDate || r.kind != kindText && hasWord(line, r.hints+" "+r.foreign+" total amount sales value toplam satis")
	}
	return !hasDigits(r) && slices.ContainsFunc(s.roles, familiar)
}

// findLoneHeading finds the header of a single column of text: the first line, or a known name below a title and a blank row.
func (s *sheet) findLoneHeading(told bool) int {
	for i, r := range s.all[:min(len(s.all), 4)] {
		known := s.rolesNamed(r) > 0 || s.roles[0].hinted(r.cell(0)) && !strings.ContainsAny(r.cell(0), "0123456789/@.")
		if !known || i > 0 && !s.apart(i-1) || s.apart(i) && i+1 < len(s.all) && s.rolesNamed(s.all[i+1]) > 0 {
			continue
		}
		if told || s.Format != Trace {
			return i
		}
		if s.rolesNamed(r) > 0 && !strings.Contains(r.cell(0), "/") {
			s.facts = append(s.facts, lab.M("records.like_header", "line", lab.Number(r.line)))
		}
		break
	}
	if told {
		return 0
	}
	return -1
}

// countTitles counts the titles over bare rows. So that no broken row passes for one, the last is a comment or has a blank row below it.
func (s *sheet) countTitles() (count int) {
	for i := 0; i+1 < len(s.all) && !s.textOnly(); i++ {
		r := s.all[i]
		comment := r.cell(0) == "#" || strings.HasPrefix(r.cell(0), "# ")
		if !comment && (s.hasValue(r) || len(r.cells) > 1 && s.cut != ' ') {
			break
		}
		if comment || s.apart(i) {
			count = i + 1
		}
	}
	return count
}

// askAboutFirstRow asks about a first row that would do as data, but stands out from the rest: "Sales, 2026", or a word above numeric ids.
func (s *sheet) askAboutFirstRow() error {
	rows := s.all[s.top:]
	if len(rows) < 2 || s.params[s.header] == "no" || s.Format == Trace {
		return nil
	}
	worded := func(r row) bool { return !hasDigits(r) }
	last := rows[0].cell(len(rows[0].cells) - 1)
	year := len(last) == 4 && last >= "1990" && last < "2100" && (s.apart(s.top) && !s.apart(s.top+1) || s.rolesNamed(rows[0]) > 0)
	if s.Format == Orders && year || s.Format == Students && worded(rows[0]) && !slices.ContainsFunc(rows[1:], worded) {
		return cells.Refuse(s.header, rows[0].line, "records.header_or_data", "value", cells.Excerpt(strings.Join(rows[0].cells, " ")), "name", s.header)
	}
	return nil
}
