// Package jsonw writes JSON with its keys in the order given. It exists because encoding/json
// would add about 170 kB to the engine's download.
package jsonw

import (
	"math"
	"reflect"
	"slices"
	"strconv"

	"recount/core/lab"
)

// Object alternates keys and values.
type Object []any

// Array is a list of values.
type Array []any

// Each is a list whose items are made as they are written.
type Each struct {
	Len  int
	Item func(i int) any
}

// String returns a value as JSON.
func String(value any) string { return string(Append(nil, value)) }

// Append writes nil, a bool, a number, a string, a lab.Word, an Object, an Each, a Marshaler, a *lab.Table (a list of
// objects that each have their id first), or a pointer, slice, map or struct of these.
func Append(out []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(out, "null"...)
	case bool:
		return strconv.AppendBool(out, v)
	case int:
		return strconv.AppendInt(out, int64(v), 10)
	case lab.Year:
		return Append(out, int(v))
	case int64:
		return strconv.AppendInt(out, v, 10)
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			panic("a result holds a number that is not finite")
		}
		return strconv.AppendFloat(out, v, 'f', -1, 64)
	case string:
		return appendString(out, v)
	case lab.Word:
		return appendString(out, string(v))
	case Array:
		return Append(out, Each{len(v), func(i int) any { return v[i] }})
	case Each:
		out = append(out, '[')
		for i := range v.Len {
			out = Append(separate(out, i), v.Item(i))
		}
		return append(out, ']')
	case *lab.Table:
		return appendRows(out, v)
	case Object:
		out = append(out, '{')
		for i := 0; i < len(v); i += 2 {
			out = Append(append(Append(separate(out, i), v[i]), ':'), v[i+1])
		}
		return append(out, '}')
	case Marshaler:
		return Append(out, v.JSON())
	}
	return Append(out, plain(reflect.ValueOf(value)))
}

func appendRows(out []byte, table *lab.Table) []byte {
	keys := make([]string, len(table.Columns))
	for x, column := range table.Columns {
		keys[x] = "," + String(column.ID) + ":"
	}
	const sample, usualRow = 1000, 128
	start := len(out)
	out = append(out, '[')
	for y := range table.Rows {
		// Left to itself, append grows a large buffer by a quarter, and so copies a million rows five times over.
		if y == sample {
			out = slices.Grow(out, min((len(out)-start)/sample*9/8, usualRow)*(len(table.Rows)-y))
		}
		row := &table.Rows[y]
		out = appendString(append(separate(out, y), `{"id":`...), row.ID)
		for x, cell := range row.Cells {
			out = Append(append(out, keys[x]...), cell)
		}
		out = append(out, '}')
	}
	return append(out, ']')
}

func separate(out []byte, index int) []byte {
	if index > 0 {
		return append(out, ',')
	}
	return out
}

func appendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	start := 0
	for i := range len(text) {
		switch b := text[i]; {
		case b == '"' || b == '\\':
			out, start = append(append(out, text[start:i]...), '\\'), i
		case b < ' ':
			out, start = append(append(out, text[start:i]...), '\\', 'u', '0', '0', hex[b>>4], hex[b&15]), i+1
		}
	}
	return append(append(out, text[start:]...), '"')
}
