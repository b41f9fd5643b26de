package cells

import (
	"bufio"
	"encoding/csv"
	"strings"
)

// Two separators that are not characters: that of a text with one column, in which a comma is part of the value,
// and that of an access log.
const (
	WholeLine = '\n'
	AccessLog = '['
)

// A Scanner cuts text into rows of trimmed cells. encoding/csv reads every row that has a quoted cell. The others
// are only sliced, which saves a copy and an allocation a row: most of the cost of a large file in wasm.
type Scanner struct {
	rest      string
	separator byte
	// Join, if set, mends a row that spaces have split.
	Join func([]string) []string
	// Line is where the current row starts, and passed how many lines lie before rest.
	Line, passed int
	// Cells has no empty cells at its end, and is good until the next row. Written counts those too.
	Cells   []string
	Written int
	// Broken says that the row's quotes do not pair up, or that it is not a line of the log.
	Broken bool

	// fields is the line of a W3C log that has named its columns.
	fields string

	source strings.Reader
	buffer *bufio.Reader
	quoted *csv.Reader
}

// NewScanner starts above the first row of a text, which has had that many lines cut from its top.
func NewScanner(text string, separator byte, skipped int) *Scanner {
	return &Scanner{rest: text, separator: separator, passed: skipped}
}

// Next moves to the next row that is not blank.
func (s *Scanner) Next() bool {
	for s.rest != "" {
		s.Line, s.Broken = s.passed+1, false
		line, _, _ := strings.Cut(s.rest, "\n")
		used, lines := min(len(line)+1, len(s.rest)), 1
		switch {
		case s.separator == WholeLine:
			s.takeWhole(line)
		case s.separator == AccessLog && trim(line) != "":
			cells, ok := cutLog(line, s.Cells[:0])
			s.Cells, s.Broken = cells, !ok
		case line != "" && line[0] == '#' && s.takeDirective(line):
		case s.separator == '|' && strings.Trim(line, "|+-: ") == "": // the rule of a Markdown or psql table
			s.Cells = s.Cells[:0]
		case !s.slice(line):
			if length, ok := s.unquote(s.rest[:min(len(s.rest), MaxLineBytes+1)], s.separator); ok {
				used, lines = length, strings.Count(s.rest[:length], "\n")
			} else {
				s.Cells, s.Broken = append(s.Cells[:0], line), true
			}
		}
		s.rest, s.passed = s.rest[used:], s.passed+lines
		s.Written = len(s.Cells)
		s.dropEmptyEnd()
		if !s.Broken && (len(s.Cells) == 0 || len(s.Cells) == 1 && trimSeparators(s.Cells[0]) == "") {
			continue
		}
		if s.Join != nil && s.separator == ' ' {
			s.Cells = s.Join(s.Cells)
		}
		return true
	}
	return false
}

func (s *Scanner) dropEmptyEnd() {
	for len(s.Cells) > 0 && s.Cells[len(s.Cells)-1] == "" {
		s.Cells = s.Cells[:len(s.Cells)-1]
	}
}

// slice splits a line, unless one of its cells opens with a quote. A quote further in, as in 27" screen, is text.
func (s *Scanner) slice(line string) bool {
	s.Cells = s.Cells[:0]
	if s.separator == ' ' {
		line = trimSeparators(line)
	}
	for {
		end := strings.IndexByte(line, s.separator)
		if end < 0 {
			end = len(line)
		}
		cell := trim(line[:end])
		if cell != "" && cell[0] == '"' {
			return false
		}
		if cell != "" || s.separator != ' ' {
			s.Cells = append(s.Cells, cell)
		}
		if end == len(line) {
			return true
		}
		line = line[end+1:]
	}
}

// takeWhole makes the line one cell, without its quotes if it is one quoted cell.
func (s *Scanner) takeWhole(line string) {
	line = trimSeparators(trim(line))
	if line != "" && line[0] == '"' {
		_, ok := s.unquote(line, ',')
		s.dropEmptyEnd()
		if ok && len(s.Cells) <= 1 {
			return
		}
	}
	s.Cells = append(s.Cells[:0], line)
}

// unquote reads the record at the start of text, which may span lines, and returns its length.
func (s *Scanner) unquote(text string, separator byte) (length int, ok bool) {
	if s.quoted == nil {
		s.buffer = bufio.NewReader(&s.source)
		s.quoted = csv.NewReader(s.buffer) // it adopts the buffer, so resetting that moves the reader
		s.quoted.FieldsPerRecord, s.quoted.ReuseRecord = -1, true
	}
	s.source.Reset(text)
	s.buffer.Reset(&s.source)
	// Trimming would swallow the tab after an empty cell.
	s.quoted.Comma, s.quoted.TrimLeadingSpace = rune(separator), separator != '\t'
	before := s.quoted.InputOffset()
	record, err := s.quoted.Read()
	s.Cells = s.Cells[:0]
	for _, cell := range record {
		s.Cells = append(s.Cells, trim(cell))
	}
	length = int(s.quoted.InputOffset() - before)
	return length, err == nil && length <= MaxLineBytes
}

// trim is strings.TrimSpace, with a short cut for the usual cell that needs none.
func trim(cell string) string {
	if cell != "" && cell[0]-'!' < 0x5f && cell[len(cell)-1]-'!' < 0x5f {
		return cell
	}
	return strings.TrimSpace(cell)
}

// trimSeparators drops what empty columns leave at the end of a line.
func trimSeparators(line string) string {
	for line != "" {
		if last := line[len(line)-1]; last != ',' && last != ';' && last != '\t' && last != ' ' {
			break
		}
		line = line[:len(line)-1]
	}
	return line
}
