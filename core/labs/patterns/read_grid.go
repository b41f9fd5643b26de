package patterns

import (
	"strings"

	"recount/core/lab"
)

// The cells of a grid.
const (
	free = iota
	wall
)

// readGrid takes a row a line, or rows between slashes. Without S and G, the way is from corner to corner.
func readGrid(in *input, text string) error {
	in.start, in.goal = -1, -1
	rowStart := 0 // among the cells
	rowAt := 0    // in the text
	for at, r := range text + "\n" {
		switch r {
		case '\n', '/':
			length := len(in.items) - rowStart
			if in.columns == 0 {
				in.columns = length
			}
			if length != 0 && length != in.columns {
				return in.refuse("error.ragged", text, rowAt, text[rowAt:at])
			}
			rowStart = len(in.items)
			rowAt = at + 1
		case ' ', '\t', ',', ';':
		case '#', '1':
			in.items = append(in.items, wall)
		case '.', '0':
			in.items = append(in.items, free)
		case 'S', 's', 'G', 'g':
			end := &in.start
			if r == 'G' || r == 'g' {
				end = &in.goal
			}
			if *end >= 0 {
				return in.refuse("error.second_end", text, at, string(r))
			}
			*end = len(in.items)
			in.items = append(in.items, free)
		default:
			return in.refuse("error.cell", text, at, string(r))
		}
		if len(in.items) > in.most {
			return tooMany(in.field, in.most)
		}
	}
	in.start = max(in.start, 0)
	if in.goal < 0 {
		in.goal = len(in.items) - 1
	}
	switch {
	case in.generated && len(in.items) == 0:
		return lab.Refuse("size", "error.nothing")
	case len(in.items) == 0 || in.items[in.start] == wall || in.items[in.goal] == wall || in.start == in.goal && len(in.items) > 1:
		return lab.Refuse(in.field, "error.no_ends")
	}
	return nil
}

func writeGrid(cells []int, columns, start, goal int) string {
	var text strings.Builder
	for cell, kind := range cells {
		sign := ".#"[kind]
		switch cell {
		case start:
			sign = 'S'
		case goal:
			sign = 'G'
		}
		if cell > 0 && cell%columns == 0 {
			text.WriteByte('\n')
		}
		text.WriteByte(sign)
	}
	return text.String()
}
