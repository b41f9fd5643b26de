package records

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"recount/core/cells"
	"recount/core/lab"
)

func isPosition(setting string) bool {
	return setting != "" && strings.Trim(setting, "0123456789") == ""
}

func isHeading(setting string) bool {
	return setting != "" && setting != lab.NoColumn && !isPosition(setting)
}

// sameHeading ignores letter case, in either language's idea of it, and spaces.
func sameHeading(cell, given string) bool {
	return given != "" && lab.StudentID(cell) == lab.StudentID(given)
}

func (s *sheet) heading(at int) string { return row{cells: s.headings}.cell(at) }

// pickColumns gives each role a column. It asks about the first that is in doubt.
func (s *sheet) pickColumns() error {
	var wrong error
	s.picks = make([]lab.Pick, len(s.roles))
	for i, r := range s.roles {
		s.picks[i] = lab.Pick{Param: r.param, At: -1, Optional: r.optional}
		if given := strings.TrimSpace(s.params[r.param]); given != "" {
			at, err := s.find(&s.roles[i], given)
			s.picks[i].At, s.picks[i].Sure, wrong = at, err == nil, cmp.Or(wrong, err)
		}
	}
	for i := range s.roles {
		if !s.picks[i].Sure {
			s.picks[i].At, s.picks[i].Sure = s.byHeading(&s.roles[i])
		}
	}
	s.byElimination()

	var open lab.List
	for _, pick := range s.picks {
		if !pick.Sure {
			open = append(open, pick.Param)
		}
	}
	first := slices.IndexFunc(s.picks, func(pick lab.Pick) bool { return !pick.Sure })
	switch {
	case wrong != nil || len(s.rows) == 0:
		return cmp.Or(wrong, lab.Refuse("", "records.no_rows"))
	case first >= 0:
		r := &s.roles[first]
		return lab.Refuse(r.param, "records.ask", "column", r.label(), "params", open, "columns", s.listing(), "advice", lab.M("records.advice."+r.id))
	case len(s.picks) == 2 && s.picks[0].At == s.picks[1].At && s.Format != Periods: // a period may be a single day
		return lab.Refuse(s.picks[1].Param, "records.same_column", "other", s.picks[0].Param)
	}
	return nil
}

// find returns the column that the learner has named.
func (s *sheet) find(r *role, given string) (int, error) {
	if number, err := strconv.Atoi(given); err == nil && number >= 1 && number <= s.width {
		return number - 1, nil
	}
	matches := s.columns(func(at int) bool { return s.heading(at) == given })
	if matches == nil {
		matches = s.columns(func(at int) bool { return sameHeading(s.heading(at), given) })
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case matches == nil && r.optional && strings.EqualFold(given, lab.NoColumn):
		return -1, nil
	}
	return -1, lab.Refuse(r.param, lab.Either(matches == nil, "records.no_column", "records.twin_columns"), "value", cells.Excerpt(given), "columns", s.listing())
}

func (s *sheet) columns(wanted func(at int) bool) (found []int) {
	for at := range s.width {
		if wanted(at) {
			found = append(found, at)
		}
	}
	return found
}

// free returns the columns that hold something, and that no role is sure of.
func (s *sheet) free() []int {
	return s.columns(func(at int) bool {
		return (s.heading(at) != "" || s.filled(at)) && !slices.ContainsFunc(s.picks, func(pick lab.Pick) bool { return pick.Sure && pick.At == at })
	})
}

func (s *sheet) filled(at int) bool {
	return slices.ContainsFunc(s.rows, func(r row) bool { return r.cell(at) != "" })
}

// holds reports whether a column has cells, and at least half of them pass a test.
func (s *sheet) holds(at int, test func(string) bool) bool {
	filled, passed := 0, 0
	for _, r := range s.rows {
		if cell := r.cell(at); cell != "" {
			filled++
			if test(cell) {
				passed++
			}
		}
	}
	return filled > 0 && 2*passed >= filled
}

func (s *sheet) fits(r *role, at int) bool {
	return s.holds(at, func(cell string) bool { return r.kind == kindText || s.isValue(cell) })
}

// byHeading is sure of the one column with a known name, if no other heading might mean the same. Otherwise it may suggest one.
func (s *sheet) byHeading(r *role) (at int, sure bool) {
	rivals := slices.DeleteFunc(s.free(), func(at int) bool {
		heading := s.heading(at)
		taken := !r.named(heading) && slices.ContainsFunc(s.roles, func(other role) bool { return other.named(heading) })
		return !r.hinted(heading) || taken
	})
	if fitting := slices.DeleteFunc(slices.Clone(rivals), func(at int) bool { return !s.fits(r, at) }); len(fitting) > 0 {
		rivals = fitting
	}
	named := slices.IndexFunc(rivals, func(at int) bool { return r.named(s.heading(at)) })
	if named < 0 && len(rivals) != 1 {
		return -1, false
	}
	at = rivals[max(0, named)]
	empty := s.cut == ' ' && !s.filled(at) // "Start date End date" has more words than its rows have cells
	return at, len(rivals) == 1 && r.named(s.heading(at)) && !empty && (r.kind != kindText || !s.numbersRows(at))
}

// numbersRows reports whether a column counts 1, 2, 3 beside another of words, as "Item" does beside "Description" on an invoice.
func (s *sheet) numbersRows(at int) bool {
	count := 0
	for _, r := range s.rows {
		count++
		if r.cell(at) == "1" {
			count = 1
		}
		if r.cell(at) != strconv.Itoa(count) && r.cell(at) != "" {
			return false
		}
	}
	return slices.ContainsFunc(s.free(), func(other int) bool { return s.holds(other, func(cell string) bool { return !s.isValue(cell) }) })
}

// byElimination settles what remains, where the text has no more columns than are needed and they fit in only one way.
func (s *sheet) byElimination() {
	var open []int
	for i, pick := range s.picks {
		if !pick.Sure {
			open = append(open, i)
		}
	}
	free, bare := s.free(), s.headings == nil
	switch last := &s.roles[len(s.roles)-1]; {
	case bare && s.Format == Periods && len(free) > 2: // dates among names
		free = slices.DeleteFunc(free, func(at int) bool { return !s.fits(last, at) })
	case bare && s.width == len(s.roles) && len(open) == s.width: // a column that is empty so far may yet have cells
		free = s.columns(func(int) bool { return true })
	case last.optional && slices.Equal(open, []int{1}):
		free = slices.DeleteFunc(free, func(at int) bool { return hasWord(s.heading(at), last.foreign) })
	}
	if len(free) == len(open)-1 && s.roles[open[len(free)]].optional {
		s.picks[1].At, s.picks[1].Sure, open = -1, true, open[:len(free)]
	}
	if len(free) != len(open) || len(open) == 0 {
		return
	}
	suit := func(columns []int) bool {
		for i, at := range columns {
			r, other, heading := &s.roles[open[i]], &s.roles[len(s.roles)-1-open[i]], s.heading(at)
			doubtful := other.hinted(heading) || hasWord(heading, r.foreign) && r.id != "key" || r.optional && !bare
			if r.kind != kindText && !s.fits(r, at) || doubtful && !r.hinted(heading) {
				return false
			}
		}
		return true
	}
	reversed := slices.Clone(free)
	slices.Reverse(reversed)
	switch forwards, backwards := suit(free), len(free) == 2 && suit(reversed); {
	case backwards && !forwards:
		free = reversed
	case !bare && (!forwards || backwards && s.Format != Periods):
		return
	}
	for i, at := range free {
		s.picks[open[i]].At, s.picks[open[i]].Sure = at, true
	}
}

// listing numbers the columns, each with its heading or its first cell.
func (s *sheet) listing() string {
	const most = 100
	var entries []string
	for at := range min(s.width, most) {
		label := s.heading(at)
		if s.headings == nil && len(s.rows) > 0 {
			label = s.rows[0].cell(at)
		}
		entries = append(entries, lab.Number(at+1)+" “"+cells.Excerpt(label)+"”")
	}
	return strings.Join(entries, ", ") + lab.Either(s.width > most, ", …", "")
}
