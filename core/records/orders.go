package records

import (
	"slices"
	"strings"

	"recount/core/cells"
	"recount/core/intern"
	"recount/core/lab"
)

func checkOrders(rows *Rows) error {
	if slices.Contains(rows.Names, "(blank)") { // a pivot table's empty cell
		rows.leaveOut("records.left_blank", func(i int) bool { return rows.Names[rows.IDs[i]] == "(blank)" })
	}
	if err := leaveOutTotals(rows); err != nil {
		return err
	}
	noteTwins(rows)
	return subtractReturns(rows)
}

// noteTwins points out two products that differ only in letter case. Codes may, so they stay apart.
func noteTwins(rows *Rows) {
	var folded intern.Table
	for id, name := range rows.Names {
		if twin := folded.ID(strings.ToLower(name)); int(twin) != id {
			rows.Reading.Facts = append(rows.Reading.Facts, lab.M("records.twins", "first", cells.Excerpt(rows.Names[twin]), "second", cells.Excerpt(name)))
			return
		}
	}
}

// totalOf returns what a name such as "Tea Total" would be the sum of: "tea", or "" for a plain "Grand total".
func totalOf(name string) (subject string, total bool) {
	if !slices.ContainsFunc([]string{"otal", "OTAL", "oplam", "OPLAM", "Sum", "sum", "SUM", "esamt", "ekün", "ekûn"}, func(part string) bool { return strings.Contains(name, part) }) {
		return "", false // most names, at little cost
	}
	words := cells.Words(name)
	rest := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.Contains([]string{"total", "totals", "subtotal", "sum", "toplam", "toplami", "yekun", "yekûn", "summe", "gesamt", "gesamtergebnis"}, word)
	})
	total = len(rest) < len(words)
	rest = slices.DeleteFunc(rest, func(word string) bool { return slices.Contains([]string{"grand", "sub", "for", "genel", "ara"}, word) })
	return strings.Join(rest, " "), total
}

// leaveOutTotals removes a spreadsheet's sums, which would pass for the best sellers. A name is that of a sum only
// if each of its rows adds up, since there are products such as "Total Care".
func leaveOutTotals(rows *Rows) error {
	subjects, suspect := make([]string, len(rows.Names)), make([]bool, len(rows.Names))
	for id, name := range rows.Names {
		subjects[id], suspect[id] = totalOf(name)
	}
	// A last row under any other name, such as pandas' "All", is suspect if a coincidence is unlikely.
	if last := len(rows.IDs) - 1; last > 0 && slices.Index(rows.IDs, rows.IDs[last]) == last && !slices.Contains(suspect, true) {
		id := rows.IDs[last]
		subjects[id], suspect[id] = rows.Names[id], last >= 5 || rows.Names[id] == "All"
		rest := rows.Values[last]
		for _, value := range rows.Values[:last] {
			rest -= value
		}
		suspect[id] = suspect[id] && rest == 0 && rows.Values[last] > 0
	}
	if !slices.Contains(suspect, true) {
		return nil
	}
	// sums[i] adds the rows before the i-th that have no word for a sum in their name. stops are the others, and both ends.
	sums, stops := make([]int64, len(rows.IDs)+1), []int{-1}
	for i, id := range rows.IDs {
		sums[i+1] = sums[i] + rows.Values[i]
		if suspect[id] {
			sums[i+1], stops = sums[i], append(stops, i)
		}
	}
	stops = append(stops, len(rows.IDs))
	product, sure := make([]bool, len(rows.Names)), make([]bool, len(rows.Names))
	for n, i := range stops[1 : len(stops)-1] {
		id, value, above, below := rows.IDs[i], rows.Values[i], stops[n]+1, stops[n+2]
		about := func(other int) bool {
			return strings.Join(cells.Words(rows.Names[rows.IDs[other]]), " ") == subjects[id]
		}
		closes, opens := above < i && value == sums[i]-sums[above], i+1 < below && value == sums[below]-sums[i]
		switch {
		case subjects[id] == "" || closes && about(i-1) || opens && about(i+1):
			sure[id] = true
		case closes && i-above > 1:
		default:
			product[id] = true
		}
	}
	for _, i := range stops[1 : len(stops)-1] {
		if id := rows.IDs[i]; !sure[id] && !product[id] {
			return cells.Refuse("", int(rows.Lines[i]), "records.total", "value", cells.Excerpt(rows.Names[id]))
		}
	}
	rows.leaveOut("records.left_totals", func(i int) bool { return sure[rows.IDs[i]] && !product[rows.IDs[i]] })
	return nil
}

// subtractReturns takes each negative quantity off its product's sales, the latest first, so that no line is below zero.
func subtractReturns(rows *Rows) error {
	if !slices.ContainsFunc(rows.Values, func(value int64) bool { return value < 0 }) {
		return nil
	}
	owed := make([]int64, len(rows.Names))
	for i, id := range rows.IDs {
		owed[id] -= min(rows.Values[i], 0)
		if owed[id] > lab.MaxExact {
			return cells.Refuse("", int(rows.Lines[i]), "records.many_returns", "most", int64(lab.MaxExact))
		}
	}
	for i, id := range slices.Backward(rows.IDs) {
		taken := min(max(rows.Values[i], 0), owed[id])
		rows.Values[i], owed[id] = rows.Values[i]-taken, owed[id]-taken
	}
	rows.leaveOut("records.left_returned", func(i int) bool { return owed[rows.IDs[i]] > 0 })
	if count, line := rows.remove(func(i int) bool { return rows.Values[i] < 0 }); count > 0 {
		rows.Reading.Facts = append(rows.Reading.Facts, lab.M("records.returns", "rows", count, "line", lab.Number(line)))
	}
	return nil
}
