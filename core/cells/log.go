package cells

import (
	"slices"
	"strings"
)

// LogHeadings name the cells of a line of an access log.
var LogHeadings = []string{"ip", "auth", "time", "method", "path", "status"}

// cutLog splits a line of a common or combined access log: ip ident auth [time] "method path protocol" status …
func cutLog(line string, into []string) (row []string, ok bool) {
	who, rest, _ := strings.Cut(line, " [")
	stamp, rest, _ := strings.Cut(rest, `] "`)
	request, rest, ok := strings.Cut(rest, `" `)
	status, _, _ := strings.Cut(rest, " ")
	var last [3]string // a virtual host may come first
	for field := range strings.SplitSeq(who, " ") {
		last = [3]string{last[1], last[2], field}
	}
	method, path, _ := strings.Cut(request, " ")
	path, _, _ = strings.Cut(path, " HTTP/")
	return append(into, last[0], last[2], stamp, method, path, status), ok && last[0] != ""
}

const fieldsDirective = "#Fields:"

// ExtendedLogSeparator returns the separator of a W3C log, as IIS and CloudFront write it, or 0 for any other text.
func ExtendedLogSeparator(text string) byte {
	switch {
	case !strings.HasPrefix(text, "#") || !strings.Contains(text, fieldsDirective):
		return 0
	case strings.Contains(text, "\t"):
		return '\t'
	}
	return ' '
}

// takeDirective reads a line of a W3C log that is about the log. The names of the fields are a row where they are new.
func (s *Scanner) takeDirective(line string) bool {
	name, rest, _ := strings.Cut(line, " ")
	if !slices.Contains([]string{fieldsDirective, "#Version:", "#Software:", "#Date:"}, name) {
		return false
	}
	s.Cells = s.Cells[:0]
	if name == fieldsDirective && line != s.fields {
		s.Cells, s.fields = append(s.Cells, strings.Fields(rest)...), line
	}
	return true
}
