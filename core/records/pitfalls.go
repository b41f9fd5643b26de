package records

import (
	"slices"
	"strings"

	"recount/core/cells"
	"recount/core/lab"
)

// refuseShape stops at texts that would read, but not as they are meant: JSON, and a whole list on one line.
func (s *sheet) refuseShape() error {
	line := strings.TrimSpace(s.head)
	if strings.HasPrefix(line, `{"`) {
		return lab.Refuse(s.separator, "records.json")
	}
	items := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" ,;\t", r) })
	repeats := len(slices.Compact(slices.Sorted(slices.Values(items)))) < len(items)
	if len(s.all) == 1 && len(items) > 3 && (s.textOnly() && repeats || s.Format == Arrivals && !slices.ContainsFunc(items, func(item string) bool { return !s.isValue(item) })) {
		return lab.Refuse(s.separator, "records.one_line")
	}
	return nil
}

// refuseTimes stops where a part of each time stands in another column: its unit, its zone, or a day that is no date.
func (s *sheet) refuseTimes() error {
	if s.Format != Arrivals || len(s.rows) == 0 {
		return nil
	}
	at, user := s.picks[0].At, s.picks[1]
	suffix := func(cell string) bool {
		word, _, _ := strings.Cut(cell, " ")
		zone := len(word) >= 3 && len(word) <= 4 && word == strings.ToUpper(word) && strings.HasSuffix(word, "T")
		return cells.UnitNamed(word) != "" && word != "s" || zone && !s.holds(at, cells.IsNumber)
	}
	if s.headings == nil && s.params[user.Param] == "" && s.holds(user.At, suffix) {
		return cells.Refuse(user.Param, s.rows[0].line, "records.unit_or_user", "value", cells.Excerpt(s.rows[0].cell(user.At)))
	}
	days := s.columns(func(other int) bool {
		return other != at && hasWord(s.heading(other), "day date gun tarih") && s.filled(other)
	})
	if len(days) > 0 && s.holds(at, cells.IsClock) && s.dayColumn() < 0 {
		return lab.Refuse("", "records.odd_days", "heading", cells.Excerpt(s.heading(days[0])))
	}
	return nil
}

// dayColumn returns the one column with the dates of a column of clock times, or -1.
func (s *sheet) dayColumn() int {
	days := s.columns(func(at int) bool {
		return s.holds(at, func(cell string) bool { return cells.IsDate(cell) && !cells.IsTime(cell) })
	})
	if len(days) != 1 || !s.holds(s.picks[0].At, cells.IsClock) {
		return -1
	}
	return days[0]
}
