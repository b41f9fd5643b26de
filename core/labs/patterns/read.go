package patterns

import (
	"strings"
	"unicode"

	"recount/core/lab"
)

func tooMany(param string, most int) error { return lab.Refuse(param, "error.too_many", "most", most) }

// refuse blames the part of a text that begins at an offset.
func (in *input) refuse(key, text string, at int, part string) error {
	return lab.Refuse(in.field, key, "line", strings.Count(text[:at], "\n")+1, "value", lab.Excerpt(part, 40))
}

// nextField returns the bounds of the first field at or after an offset. At the end of the text they are equal.
func nextField(text string, at int, separators string) (from, to int) {
	from = -1
	for i, r := range text[at:] {
		separates := (r < '0' || r > '9') && (unicode.IsSpace(r) || strings.ContainsRune(separators, r))
		if separates && from >= 0 {
			return from, at + i
		}
		if !separates && from < 0 {
			from = at + i
		}
	}
	if from < 0 {
		from = len(text)
	}
	return from, len(text)
}

// unquote takes off the quotes that some programs put round every cell.
func unquote(cell string) string {
	if last := len(cell) - 1; last > 0 && cell[0] == '"' && cell[last] == '"' {
		return cell[1:last]
	}
	return cell
}
