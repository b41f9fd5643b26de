package records

import (
	"slices"
	"strings"

	"recount/core/cells"
	"recount/core/lab"
)

// Preview implements lab.Reader.
func (f *Format) Preview(params lab.Params) lab.Preview {
	const mostRows = 5
	s, _ := f.layOut(params) // the run reports what is wrong
	preview := lab.Preview{Headings: make([]string, s.width), Picks: s.picks, Found: lab.Params{f.header: lab.Either(s.headerLine != 0, "yes", "no")}}
	copy(preview.Headings, s.headings)
	for _, r := range s.rows[:min(len(s.rows), mostRows)] {
		preview.Lines, preview.Rows = append(preview.Lines, r.line), append(preview.Rows, r.cells)
	}
	preview.Found[f.separator] = "log"
	if at := strings.IndexByte(separatorBytes, s.cut); at >= 0 {
		preview.Found[f.separator] = separatorIDs[at]
	}
	if slices.ContainsFunc(s.rows, func(r row) bool { return slices.ContainsFunc(r.cells, cells.OrderMatters) }) && (f == Arrivals || f == Periods) {
		preview.Found[cells.DateOrder] = ""
	}
	if f == Arrivals && len(s.rows) > 0 && cells.IsNumber(s.rows[0].cell(s.picks[0].At)) {
		times := cells.Times{Heading: s.heading(s.picks[0].At)}
		_, err := times.Read(s.rows[0].cell(s.picks[0].At), 1)
		preview.Found[cells.TimeUnit] = lab.Either(err == nil, times.UnitInUse(), "")
	}
	return preview
}

// Reduce implements lab.Reader.
func (f *Format) Reduce(params lab.Params) (lab.Params, error) {
	rows, err := f.Read(params)
	if err != nil {
		return nil, err
	}
	return f.Write(rows), nil
}

// Write returns a text, and its settings, that reads as these rows. A setting that it does not need is empty.
func (f *Format) Write(rows *Rows) lab.Params {
	params := lab.Params{}
	for _, p := range f.Params() {
		params[p.Name] = ""
	}
	var text strings.Builder
	for i := -1; i < max(len(rows.IDs), len(rows.Values)); i++ {
		for at, r := range f.roles {
			text.WriteString(lab.Either(at > 0, ",", "") + rows.spell(&r, i))
		}
		text.WriteByte('\n')
	}
	params[f.param], params[f.separator] = text.String(), "comma"
	if f == Trace {
		params[f.header] = "yes"
	}
	if f == Arrivals {
		params[cells.TimeUnit], params["user_column"] = "s", "2"
	}
	return params
}

// spell returns a role's cell in the i-th row, or for -1 its heading.
func (rows *Rows) spell(r *role, i int) string {
	switch {
	case i < 0:
		return r.id
	case r.kind == kindTime:
		return cells.Seconds(rows.Values[i])
	case r.kind == kindQuantity:
		return lab.Number(rows.Values[i])
	case r.id == "start":
		return cells.ISO(rows.Values[i])
	case r.id == "end":
		return cells.ISO(rows.Ends[i])
	}
	name := rows.Names[rows.IDs[i]]
	if strings.ContainsAny(name, "\",;\t") {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}
