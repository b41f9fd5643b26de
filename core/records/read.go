package records

import (
	"cmp"
	"errors"
	"runtime"
	"slices"
	"strings"

	"recount/core/cells"
	"recount/core/intern"
	"recount/core/lab"
)

// Read returns every row, or the first thing that is wrong or in doubt.
func (f *Format) Read(params lab.Params) (*Rows, error) {
	rows, err := f.readAll(params)
	if bad, ok := errors.AsType[*lab.Error](err); ok && bad.Param == "" {
		bad.Param = f.param
	}
	return rows, err
}

func (f *Format) readAll(params lab.Params) (*Rows, error) {
	text, lines, err := cells.Clean(params[f.param])
	if err != nil {
		return nil, err
	}
	s, err := f.layOut(params)
	if err == nil {
		err = s.checkTitles()
	}
	if err != nil {
		return nil, err
	}
	text, _, _ = cells.Unwrap(text)
	reader := s.newReader()
	var rows *Rows
	for again := true; again; {
		rows, err = reader.fill(text, lines)
		again = false
		if err == nil && reader.values != nil {
			again, err = reader.values.Finish()
		}
		if err != nil {
			return nil, err
		}
	}
	rows.Reading = reader.reading()
	rows.account("records.left_blank", reader.blanks, reader.firstBlank)
	if at := slices.IndexFunc(rows.Names, cells.Rounded); at >= 0 && (f != Trace || s.cut != cells.WholeLine) {
		return nil, cells.Refuse("", int(rows.Lines[slices.Index(rows.IDs, int32(at))]), "records.rounded", "value", cells.Excerpt(rows.Names[at]))
	}
	if f.check != nil {
		err = f.check(rows)
	}
	rows.Reading.Rows = len(rows.Lines)
	if err == nil && len(rows.Lines) == 0 {
		err = lab.Refuse("", "records.no_rows")
	}
	return rows, err
}

// checkTitles refuses a row of data above the header, as in a file that was sorted or joined to another.
func (s *sheet) checkTitles() error {
	for i := 0; s.headerLine != 0 && i < s.top-1; i++ {
		r := s.all[i]
		fits := len(r.cells) <= s.width && (!s.textOnly() || len(r.cells) == s.width && s.width > 1 && !s.apart(i))
		for at, role := range s.roles {
			cell := r.cell(s.picks[at].At)
			fits = fits && (role.optional || role.kind == kindText && cell != "" || s.isValue(cell))
		}
		if fits && !strings.HasPrefix(r.cell(0), "# ") {
			return cells.Refuse("", r.line, "records.above_header", "header", lab.Number(s.headerLine))
		}
	}
	return nil
}

// A reader reads the rows of a sheet whose layout is settled.
type reader struct {
	*sheet
	// values reads the roles that are not text.
	values cells.Column
	// dayAt is the column with the dates of a column of clock times, or -1.
	dayAt              int
	blanks, firstBlank int
}

func (s *sheet) newReader() *reader {
	r, dates := &reader{sheet: s, dayAt: -1}, cells.Dates{Order: s.params[cells.DateOrder]}
	switch s.Format {
	case Orders:
		r.values = &cells.Quantities{}
	case Periods:
		r.values = &dates
	case Arrivals:
		// Where the numbers show no decimal mark, it is the comma between semicolons and the point elsewhere.
		mark := lab.Either(s.cut == ';', ",", ".")[0]
		r.values = &cells.Times{Unit: s.params[cells.TimeUnit], Heading: s.heading(s.picks[0].At), DecimalMark: mark, Dates: dates}
		r.dayAt = s.dayColumn()
	}
	return r
}

// Wasm has one thread and no preemption, so a garbage collection that has begun slows every row until the reader yields to it.
const rowsBetweenYields = 1 << 12

func (r *reader) fill(text string, lines int) (*Rows, error) {
	rows, names := &Rows{Lines: make([]int32, 0, lines)}, intern.Table{}
	columns := []*[]int64{&rows.Values, &rows.Ends}
	r.blanks, r.firstBlank = 0, 0
	for s, passed := r.scan(text, r.cut), 0; s.Next(); passed++ {
		if passed%rowsBetweenYields == 0 {
			runtime.Gosched()
		}
		if passed < r.top {
			continue
		}
		name, values, blank, err := r.parse(s)
		switch {
		case err != nil && passed == 0 && lab.Blames(err) == "" && !r.hasValue(r.rows[0]) && (!hasDigits(r.rows[0]) || len(s.Cells) == 1):
			return nil, lab.Refuse("", "records.or_header", "problem", err, "name", r.header)
		case err != nil:
			return nil, err
		case blank:
			r.blanks, r.firstBlank = r.blanks+1, cmp.Or(r.firstBlank, s.Line)
			continue
		}
		rows.Lines = append(rows.Lines, int32(s.Line))
		numeric := 0
		for i := range r.roles {
			if r.roles[i].kind == kindText {
				rows.IDs = append(slices.Grow(rows.IDs, lines-len(rows.IDs)), names.ID(name))
			} else {
				column := columns[numeric]
				*column, numeric = append(slices.Grow(*column, lines-len(*column)), values[i]), numeric+1
			}
		}
	}
	rows.Names = names.Names
	rows.compose()
	return rows, nil
}

// parse reads one row. blank says that a cell which it needs is there, but empty.
func (r *reader) parse(s *cells.Scanner) (name string, values [2]int64, blank bool, err error) {
	switch {
	case s.Broken:
		return "", values, false, cells.Refuse("", s.Line, lab.Either(r.cut == cells.AccessLog, "records.not_log", "records.quotes"))
	case len(s.Cells) > r.width && (r.cut != ' ' || !r.textOnly()):
		return "", values, false, cells.Refuse("", s.Line, lab.Either(r.cut == ' ', "records.spaces", "records.extra"), "cells", len(s.Cells), "width", r.width)
	}
	for i := range r.roles {
		role, at := &r.roles[i], r.picks[i].At
		cell := row{cells: s.Cells}.cell(at)
		switch {
		case cell == "" && role.optional:
		case cell == "" && (at >= s.Written || role.kind == kindDate || role.kind == kindTime): // a period with no end is not nothing
			err = cells.Refuse("", s.Line, "records.missing", "column", role.label())
		case cell == "":
			return "", values, true, nil
		case role.kind != kindText && r.dayAt >= 0:
			values[i], err = r.values.Read(row{cells: s.Cells}.cell(r.dayAt)+" "+cell, s.Line)
		case role.kind != kindText:
			values[i], err = r.values.Read(cell, s.Line)
		case strings.IndexByte(cell, '\n') >= 0: // two stray quotes would swallow the rows between them
			err = cells.Refuse("", s.Line, "records.quotes")
		case r.cut == ' ' && strings.TrimRight(cell, ",;") != cell:
			err = cells.Refuse("", s.Line, "records.mixed")
		default:
			name = cell
		}
		if err != nil {
			break
		}
	}
	return name, values, false, err
}

func (r *reader) reading() *lab.Reading {
	reading := &lab.Reading{Columns: map[string]int{}}
	say := func(key string, args ...any) { reading.Facts = append(reading.Facts, lab.M(key, args...)) }
	switch {
	case r.cut == cells.AccessLog:
		say("records.log")
	case r.headerLine != 0:
		say("records.header", "line", lab.Number(r.headerLine))
		if r.top > 1 {
			say("records.titles", "lines", r.top-1)
		}
	case r.top > 0:
		say("records.title", "line", lab.Number(r.all[r.top-1].line))
	}
	var used lab.List
	use := func(at int, what lab.Msg) {
		key := lab.Either(r.heading(at) == "", "records.as_number", "records.as")
		used = append(used, lab.M(key, "heading", cells.Excerpt(r.heading(at)), "number", at+1, "column", what))
	}
	for i, pick := range r.picks {
		if r.filled(pick.At) || r.heading(pick.At) != "" {
			reading.Columns[pick.Param] = pick.At + 1
			use(pick.At, r.roles[i].label())
		}
	}
	if r.dayAt >= 0 {
		use(r.dayAt, lab.M("records.column.day"))
	}
	if len(used) > 0 && (r.headings != nil && r.width > 1 || r.width > len(r.roles) || r.picks[0].At > 0 || r.Format == Arrivals && len(used) > 1) {
		say("records.columns", "used", used)
	}
	reading.Facts = append(reading.Facts, r.facts...)
	if r.values != nil {
		reading.Facts = append(reading.Facts, r.values.Facts()...)
	}
	return reading
}
