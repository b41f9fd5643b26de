package cells

import "recount/core/lab"

// Quantities reads whole numbers of either sign, up to lab.MaxExact. Its zero value is ready.
type Quantities struct{ marks marks }

// Read lets a number such as 1,200 pass, since only the whole column can settle it.
func (q *Quantities) Read(cell string, line int) (int64, error) {
	size, negative := cutSign(cell)
	d, ok := q.marks.parse(size, line)
	value, exact, within := d.scaled(0, lab.MaxExact)
	switch {
	case !ok || !exact && !d.groupable || !within:
		return 0, Refuse("", line, "records.not_whole", "value", Excerpt(cell), "most", lab.Number(int64(lab.MaxExact)))
	case negative:
		return -value, nil
	}
	return value, nil
}

// Finish implements Column.
func (q *Quantities) Finish() (again bool, err error) { return q.marks.settle(0) }

// Facts implements Column.
func (q *Quantities) Facts() []lab.Msg { return q.marks.facts }
