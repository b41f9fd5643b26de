package cells

import "strings"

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
