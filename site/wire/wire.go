// Package wire turns the core's answers to a program into JSON, alike for the practice API and for a learner's code.
package wire

import (
	"recount/core/lab"
	"recount/site/jsonw"
	"recount/site/locale"
)

// Object returns an answer as jsonw writes it, with its messages and errors in the locale's language.
func Object(loc *locale.Locale, object lab.Object) jsonw.Object {
	written := make(jsonw.Object, len(object))
	for i, item := range object {
		written[i] = Value(loc, item)
	}
	return written
}

// Value is Object for any value that a lab.Object may hold.
func Value(loc *locale.Locale, value any) any {
	switch v := value.(type) {
	case lab.Object:
		return Object(loc, v)
	case []lab.Object:
		return jsonw.Each{Len: len(v), Item: func(i int) any { return Object(loc, v[i]) }}
	case lab.Msg, error:
		return loc.Text(v)
	}
	return value
}
