package patterns

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"recount/core/lab"
)

const (
	digits          = "0123456789"
	valueSeparators = ",;[]"
)

// positionMark follows the position of the first value, in a list that gives one: "1073741824: 1, 3, 5".
const positionMark = ": "

// readPosition takes the first position from the front of a list that has one, and returns where the values begin.
func readPosition(in *input, text string) (int, error) {
	first, _, marked := strings.Cut(text, positionMark)
	if !marked || first == "" || strings.Trim(first, digits) != "" {
		return 0, nil
	}
	position, err := strconv.Atoi(first)
	if err != nil || position > mostOffset {
		return 0, lab.Refuse(in.field, "error.position", "value", lab.Excerpt(first, 40), "most", mostOffset)
	}
	in.positioned = true
	if in.id == "lower_bound" {
		in.offset = position
	}
	return len(first) + len(positionMark), nil
}

// readValues takes a list as people type it, or a column as a spreadsheet saves it, with or without a heading.
func readValues(in *input, text string) error {
	at, err := readPosition(in, text)
	if err != nil {
		return err
	}
	first, rest, _ := strings.Cut(text, "\n")
	if isHeading(first) && strings.ContainsAny(rest, digits) {
		in.heading = first
		at = len(first)
	}
	if line, found := splitNumber(text, at); found >= 0 {
		return in.refuse("error.split", text, found, line)
	}
	magnitude := 0 // of all values so far, which bounds every sum of them
	for {
		from, to := nextField(text, at, valueSeparators)
		if from == to {
			return nil
		}
		field := text[from:to]
		value, err := strconv.Atoi(field)
		if err != nil {
			value, err = strconv.Atoi(strings.TrimSuffix(strings.Replace(unquote(field), "−", "-", 1), ".0"))
		}
		switch {
		case err != nil || value > lab.MaxExact || value < -lab.MaxExact:
			return in.refuse("error.not_whole", text, from, field)
		case len(field) == 3 && field[0] == '0' && at > 0 && text[at:from] == ",":
			return in.refuse("error.thousands", text, from, field)
		case value < 0 && in.id == "min_capacity":
			return in.refuse("error.negative", text, from, field)
		case len(in.items) == in.most:
			return tooMany(in.field, in.most)
		}
		magnitude += max(value, -value)
		if magnitude > lab.MaxExact {
			return in.refuse("error.total", text, from, field)
		}
		in.items = append(in.items, value)
		at = to
	}
}

// isHeading reports whether a line is one cell, with letters and no digits.
func isHeading(line string) bool {
	cell := strings.TrimRight(line, ",;\t")
	return strings.ContainsFunc(cell, unicode.IsLetter) && !strings.ContainsAny(cell, digits+valueSeparators+"\t")
}

// splitNumber looks in a column, from an offset on, for a line such as 1,200 or 2,5 that a list would take for several
// values. It returns that line and its offset, or -1. One line alone is a list, and so is a text with any plain list in it.
func splitNumber(text string, at int) (suspect string, found int) {
	found = -1
	lines := 0
	for line := range strings.Lines(text[at:]) {
		number, parts, isList := asOneNumber(line)
		if isList {
			return "", -1
		}
		if parts > 0 {
			lines++
		}
		if parts > 1 && found < 0 && !strings.ContainsFunc(line, unicode.IsLetter) {
			suspect, found = number, at
		}
		at += len(line)
	}
	if lines < 2 {
		return "", -1
	}
	return suspect, found
}

// asOneNumber reads a line's fields as the parts of one number, with thousands separators or a decimal comma.
// If they cannot be, the line is a list.
func asOneNumber(line string) (number string, parts int, isList bool) {
	from, to := nextField(line, 0, valueSeparators)
	if from == to {
		return "", 0, false
	}
	inThousands := len(strings.TrimLeft(line[from:to], "-−")) <= 3
	for parts = 1; ; parts++ {
		next, end := nextField(line, to, valueSeparators)
		if next == end {
			return line[from:to], parts, false
		}
		gap := line[to:next]
		inThousands = inThousands && end-next == 3 && utf8.RuneCountInString(gap) == 1 && gap != ";" && gap != "\t"
		decimalComma := parts == 1 && gap == ","
		if !inThousands && !decimalComma {
			return "", 0, true
		}
		to = end
	}
}

func readSorted(in *input, text string) error {
	err := readValues(in, text)
	if err == nil && !slices.IsSorted(in.items) {
		in.unsorted = slices.Clone(in.items)
		slices.Sort(in.items)
	}
	return err
}

func readWindowed(in *input, text string) error {
	err := readValues(in, text)
	if err == nil && in.window > len(in.items) {
		return lab.Refuse("window", "error.window", "window", in.window, "n", len(in.items))
	}
	return err
}
