// Package records reads the lines that a learner types, pastes from a spreadsheet or opens as a file.
//
// A lab declares a Format's Params, and calls its Read with the values that differ from their defaults:
//
//	if records.Given(v.Text("orders")) {
//		orders, err := records.Orders.Read(v.Changed())
//		if err != nil {
//			return nil, err // it names the line, and the parameter that would settle the matter
//		}
//		r.Read = orders.Reading
//	}
//
// What is in doubt is asked, never guessed. A result has at least one row, and its Reading accounts for every line
// that is not blank. docs/data.md gives the formats.
package records

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"recount/core/cells"
	"recount/core/intern"
	"recount/core/lab"
)

// Given reports whether the learner has supplied anything but white space.
func Given(text string) bool { return strings.TrimSpace(strings.TrimPrefix(text, "\uFEFF")) != "" }

// Rows are the rows of a text, in its order.
type Rows struct {
	Reading *lab.Reading
	// Lines holds each row's line number, from 1.
	Lines []int32
	// IDs index Names, which is in the order of first appearance: the user, the key or the product.
	IDs   []int32
	Names []string
	// Values holds the nanoseconds of arrivals, the quantities of orders, or the starts of periods, and Ends their ends.
	Values, Ends []int64
}

func checkPeriods(rows *Rows) error {
	for i, start := range rows.Values {
		if end := rows.Ends[i]; end < start {
			return cells.Refuse("", int(rows.Lines[i]), "records.backwards", "start", cells.ISO(start), "end", cells.ISO(end))
		}
	}
	return nil
}

// checkStudents looks for what a spreadsheet does to ids that it takes for numbers, and for names beside them.
func checkStudents(rows *Rows) error {
	rows.leaveOut("records.left_points", func(i int) bool { return rows.Names[rows.IDs[i]] == "Points Possible" }) // Canvas
	for i, id := range rows.IDs {
		name := rows.Names[id]
		if cells.Grouped(name) {
			return cells.Refuse("", int(rows.Lines[i]), "records.grouped_id", "value", cells.Excerpt(name))
		}
		if at := strings.LastIndexAny(name, ".,"); at > 0 && cells.IsNumber(name) && (name[at+1:] == "0" || name[at+1:] == "00") {
			rows.Names[id] = name[:at]
		}
	}
	return nil
}

// compose puts the names into Unicode NFC, and makes one of those that then agree, such as a Mac's "çay" and Windows'.
func (rows *Rows) compose() {
	if !slices.ContainsFunc(rows.Names, func(name string) bool { return norm.NFC.String(name) != name }) {
		return
	}
	var composed intern.Table
	for i, id := range rows.IDs {
		rows.IDs[i] = composed.ID(norm.NFC.String(rows.Names[id]))
	}
	rows.Names = composed.Names
}

// leaveOut removes rows, and says how many with the message of that key.
func (rows *Rows) leaveOut(key string, unwanted func(i int) bool) {
	count, first := rows.remove(unwanted)
	rows.account(key, count, first)
}

func (rows *Rows) account(key string, count, firstLine int) {
	if count > 0 {
		rows.Reading.LeftOut += count
		rows.Reading.Facts = append(rows.Reading.Facts, lab.M(key, "rows", count, "line", lab.Number(firstLine)))
	}
}

// remove takes rows out, and numbers the names that remain afresh.
func (rows *Rows) remove(unwanted func(i int) bool) (count, firstLine int) {
	kept, renumbered := Rows{Reading: rows.Reading}, make([]int32, len(rows.Names))
	for i, id := range rows.IDs {
		if unwanted(i) {
			count, firstLine = count+1, cmp.Or(firstLine, int(rows.Lines[i]))
			continue
		}
		if renumbered[id] == 0 {
			kept.Names = append(kept.Names, rows.Names[id])
			renumbered[id] = int32(len(kept.Names))
		}
		kept.Lines, kept.IDs = append(kept.Lines, rows.Lines[i]), append(kept.IDs, renumbered[id]-1)
		if rows.Values != nil {
			kept.Values = append(kept.Values, rows.Values[i])
		}
	}
	*rows = kept
	return count, firstLine
}
