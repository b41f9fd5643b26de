package patterns

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"recount/core/lab"
)

const digits, valueSeparators = "0123456789", ",;[]"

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
	total := 0
	if first, rest, _ := strings.Cut(text, "\n"); strings.ContainsFunc(first, unicode.IsLetter) &&
		!strings.ContainsAny(strings.TrimRight(first, ",;\t"), digits+valueSeparators+"\t") && strings.ContainsAny(rest, digits) {
		in.heading, at = first, len(first)
	}
	if line, found := splitNumber(text, at); found >= 0 {
		return in.refuse("error.split", text, found, line)
	}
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
		if total += max(value, -value); total > lab.MaxExact {
			return in.refuse("error.total", text, from, field)
		}
		in.items, at = append(in.items, value), to
	}
}

// splitNumber looks in a column, from an offset on, for a line such as 1,200 or 2,5 that a list would take for several
// values. It returns that line and its offset, or -1. One line alone is a list, and so is a text with any plain list in it.
func splitNumber(text string, at int) (suspect string, found int) {
	found = -1
	lines := 0
	for line := range strings.Lines(text[at:]) {
		if from, to := nextField(line, 0, valueSeparators); from < to {
			lines++
			parts, grouped := 1, len(strings.TrimLeft(line[from:to], "-−")) <= 3
			for next, end := nextField(line, to, valueSeparators); next < end; next, end = nextField(line, to, valueSeparators) {
				gap := line[to:next]
				parts, grouped = parts+1, grouped && end-next == 3 && utf8.RuneCountInString(gap) == 1 && gap != ";" && gap != "\t"
				if !grouped && (parts > 2 || gap != ",") {
					return "", -1
				}
				to = end
			}
			if parts > 1 && found < 0 && !strings.ContainsFunc(line, unicode.IsLetter) {
				suspect, found = line[from:to], at
			}
		}
		at += len(line)
	}
	if lines < 2 {
		return "", -1
	}
	return suspect, found
}

func readSorted(in *input, text string) error {
	err := readValues(in, text)
	if err == nil && !slices.IsSorted(in.items) {
		in.unsorted = append(in.unsorted, in.items...)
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
