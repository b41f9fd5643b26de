// Package export writes a Result as JSON, CSV, Markdown or text, for the command line and the page alike.
package export

import (
	"maps"
	"slices"

	"recount/core/lab"
	"recount/site/jsonw"
	"recount/site/locale"
)

// JSON returns the object that `recount run --format json` prints and Recount.run resolves to.
func JSON(loc *locale.Locale, r *lab.Result, tables []*lab.Table) jsonw.Object {
	var byID jsonw.Object
	for _, t := range tables {
		byID = append(byID, t.ID, t)
	}
	return withReading(jsonw.Object{"lab", r.Values.Lab.ID, "params", Params(r.Values), "tables", byID}, loc, r.Read)
}

// withReading adds what was read of a learner's own data, if there was any.
func withReading(object jsonw.Object, loc *locale.Locale, reading *lab.Reading) jsonw.Object {
	if reading == nil {
		return object
	}
	var columns jsonw.Object
	for _, name := range slices.Sorted(maps.Keys(reading.Columns)) {
		columns = append(columns, name, reading.Columns[name])
	}
	return append(object, "read", jsonw.Object{"rows", reading.Rows, "left_out", reading.LeftOut, "columns", columns, "note", loc.Text(reading.Note())})
}

// Params returns every effective value except long text.
func Params(v lab.Values) jsonw.Object {
	var params jsonw.Object
	for _, p := range v.Lab.Params {
		if p.Numeric() {
			params = append(params, p.Name, v.Float(p.Name))
		} else if len(v.Text(p.Name)) <= lab.LongText {
			params = append(params, p.Name, v.Text(p.Name))
		}
	}
	return params
}
