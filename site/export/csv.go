package export

import (
	"bufio"
	"io"
	"strconv"
	"strings"
	"unicode"

	"recount/core/lab"
	"recount/site/locale"
)

// Sheet writes CSV as a spreadsheet in the language expects it: commas and a decimal point in English,
// semicolons and a decimal comma in Turkish. Headings and ids are the public names in both.
type Sheet struct {
	loc       *locale.Locale
	writer    *bufio.Writer
	separator string
}

// BOM tells a spreadsheet that a file is UTF-8.
const BOM = "\uFEFF"

// NewSheet starts a CSV file. The English form is also the one for programs, which a BOM can trip, so it has none.
func NewSheet(w io.Writer, loc *locale.Locale) *Sheet {
	if loc.Lang != locale.Languages[0] {
		_, _ = io.WriteString(w, BOM) // a failure shows again at the first row
	}
	return &Sheet{loc: loc, writer: bufio.NewWriter(w), separator: loc.T("number.csv_separator")}
}

// Row writes one record. A failure to write is reported by Close.
func (s *Sheet) Row(cells ...any) {
	for i, cell := range cells {
		if i > 0 {
			_, _ = s.writer.WriteString(s.separator)
		}
		_, _ = s.writer.WriteString(s.field(cell))
	}
	_ = s.writer.WriteByte('\n')
}

// Close flushes the file.
func (s *Sheet) Close() error { return s.writer.Flush() }

func (s *Sheet) field(cell any) string {
	switch v := cell.(type) {
	case nil:
		return ""
	case bool:
		return strconv.FormatBool(v)
	case int:
		return strconv.Itoa(v)
	case int64:
		return strconv.FormatInt(v, 10)
	case float64:
		return s.loc.Decimal(lab.Number(v))
	case lab.Word:
		return enclosed(string(v))
	default:
		return enclosed(inert(s.loc.Text(cell)))
	}
}

// inert keeps a spreadsheet from taking text for a formula. A signed number is left as it is.
func inert(text string) string {
	_, number := lab.ParseNumber(text, true)
	formula := strings.IndexAny(strings.TrimLeftFunc(text, unicode.IsSpace), "=+-@＝＋－＠") == 0
	if formula && !number || strings.IndexAny(text, "\t\r\n") == 0 {
		return "'" + text
	}
	return text
}

// enclosed quotes text that could be split, by this file's separator or by another that a spreadsheet may assume:
// what follows one would begin a cell, and could be a formula. encoding/csv knows only one separator.
// Like it, this also quotes a leading space, and the line at which PostgreSQL stops reading.
func enclosed(text string) string {
	if strings.ContainsAny(text, ",;|\t\"\r\n") || strings.IndexFunc(text, unicode.IsSpace) == 0 || text == `\.` {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// CSV writes tables. Where there are several, each follows a line with its id, and a blank line parts them.
func CSV(w io.Writer, loc *locale.Locale, tables []*lab.Table) error {
	sheet := NewSheet(w, loc)
	for i, t := range tables {
		if i > 0 {
			sheet.Row()
		}
		if len(tables) > 1 {
			sheet.Row(t.ID)
		}
		cells := []any{"id"}
		for _, column := range t.Columns {
			cells = append(cells, column.ID)
		}
		sheet.Row(cells...)
		for _, row := range t.Rows {
			cells = append(append(cells[:0], row.ID), row.Cells...)
			sheet.Row(cells...)
		}
	}
	return sheet.Close()
}

// Dataset writes raw data as CSV.
func Dataset(w io.Writer, loc *locale.Locale, d *lab.Dataset) error {
	sheet := NewSheet(w, loc)
	heading := make([]any, len(d.Columns))
	for i, column := range d.Columns {
		heading[i] = column
	}
	sheet.Row(heading...)
	d.Rows(sheet.Row)
	return sheet.Close()
}
