// Package cells cuts text into cells, and reads the quantities, dates and times in them as people and spreadsheets
// spell them. Some, such as 1,200 or 03/11/2026, can be read in two ways, so a whole column is read together and its
// other cells decide.
package cells

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"recount/core/lab"
)

// Column reads the cells of a column in order. Its errors give the line. They blame the setting that would settle
// the matter, or no parameter where only the text can be mended.
type Column interface {
	Read(cell string, line int) (int64, error)
	// Finish follows the last cell. With again, the column has learnt that it misread some, and must be given all once more.
	Finish() (again bool, err error)
	// Facts says what was assumed.
	Facts() []lab.Msg
}

// Refuse makes the error for a line.
func Refuse(param string, line int, key string, args ...any) error {
	// A line number is a name, as an editor shows it, so it is not grouped.
	return lab.Refuse(param, "records.at", "line", lab.Number(line), "problem", lab.M(key, args...))
}

// Excerpt shortens a cell for a message.
func Excerpt(cell string) string { return lab.Excerpt(cell, 40) }

// A sighting is a cell and its line. The zero value is none.
type sighting struct {
	cell string
	line int
}

// Words splits a text such as "ÜRÜN_ADI" or "startDate" into plain lower-case words. A "#" is a word. A long text has none.
func Words(cell string) []string {
	if len(cell) > 80 {
		return nil
	}
	var plain strings.Builder
	previous := ' '
	for _, r := range norm.NFC.String(cell) {
		letter := unicode.IsLetter(r) || unicode.IsDigit(r)
		if !letter || unicode.IsUpper(r) && unicode.IsLower(previous) {
			plain.WriteByte(' ')
		}
		lower := unicode.ToLower(r)
		switch at := strings.IndexRune("çğıöşüâµμ", lower); {
		case at >= 0:
			plain.WriteByte("cgiosuauu"[at/2])
		case letter:
			plain.WriteRune(lower)
		case r == '#' && plain.Len() > 1: // at the start it only marks a comment
			plain.WriteString("# ")
		}
		previous = r
	}
	return strings.Fields(plain.String())
}
