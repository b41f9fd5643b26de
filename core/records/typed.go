package records

import (
	"slices"
	"strings"

	"recount/core/cells"
)

// joinOrder mends "red shoes 3". A name with a number in it stays in pieces, since "pen 1 200" may mean 1200.
func joinOrder(words []string) []string {
	last := len(words) - 1
	if last < 2 || !cells.IsNumber(words[last]) || slices.ContainsFunc(words[1:last], cells.IsNumber) {
		return words
	}
	return []string{strings.Join(words[:last], " "), words[last]}
}

// joinArrival mends "2026-11-03 10:00:00 Ayşe Işık". What looks like further columns, as in "1 ada 200", stays in pieces.
func joinArrival(words []string) []string {
	length := 1
	if !cells.IsNumber(words[0]) {
		for length = min(len(words), 6); length > 0 && !cells.IsTime(strings.Join(words[:length], " ")); {
			length--
		}
	}
	if length == 0 || length == 1 && len(words) <= 2 {
		return words
	}
	rest := words[length:]
	if len(rest) > 1 && !strings.ContainsAny(strings.Join(rest, ""), "0123456789/") {
		rest = []string{strings.Join(rest, " ")}
	}
	return append([]string{strings.Join(words[:length], " ")}, rest...)
}

// joinPeriod mends "Fair 1 Nov – 3 Nov 2026", "2026-11-01 to 2026-11-03" and "01.11.2026-03.11.2026".
func joinPeriod(words []string) []string {
	const longest = 80 // two dates, with their midnights
	if len(words) == 2 && cells.IsDate(words[0]) {
		return words
	}
	line := strings.Join(words, " ")
	for from := max(0, len(line)-longest); from < len(line); from++ {
		if from > 0 && line[from-1] != ' ' {
			continue
		}
		if start, end, ok := cutPeriod(line[from:]); ok && from == 0 {
			return []string{start, end}
		} else if ok {
			return []string{line[:from-1], start, end}
		}
	}
	return words
}

func cutPeriod(text string) (start, end string, ok bool) {
	for at := range len(text) {
		for _, link := range [...]string{" to ", " ile ", " – ", " — ", " - ", " .. ", "–", "—", "-", "..", "/", " "} {
			end, linked := strings.CutPrefix(text[at:], link)
			if !linked || !cells.IsDate(end) {
				continue
			}
			start = text[:at]
			if withYear := start + " " + end[max(0, len(end)-4):]; link != " " && !cells.IsDate(start) && cells.IsDate(withYear) {
				start = withYear
			}
			if cells.IsDate(start) {
				return start, end, true
			}
		}
	}
	return "", "", false
}
