package patterns

import (
	"slices"
	"strconv"
	"strings"

	"recount/core/random"
)

func drawValues(r *random.Rand, size, least, most int) []int {
	values := make([]int, size)
	for i := range values {
		values[i] = r.Between(least, most)
	}
	return values
}

func writeValues(values []int) string {
	var text []byte
	for i, value := range values {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = strconv.AppendInt(text, int64(value), 10)
	}
	return string(text)
}

// The range of prices grows with their number, so that a long list does not make every search a short one.
func drawPrices(r *random.Rand, size int) []int { return drawValues(r, size, 1, 3*size+4) }

func somePrices(r *random.Rand, size int) string { return writeValues(drawPrices(r, size)) }

func sortedPrices(r *random.Rand, size int) string {
	values := drawPrices(r, size)
	slices.Sort(values)
	return writeValues(values)
}

func someProfits(r *random.Rand, size int) string { return writeValues(drawValues(r, size, -9, 20)) }

func someWeights(r *random.Rand, size int) string { return writeValues(drawValues(r, size, 2, 19)) }

func spell(r *random.Rand, size int, alphabet string) string {
	letters := []rune(alphabet)
	text := make([]rune, size)
	for i := range text {
		text[i] = letters[r.Intn(len(letters))]
	}
	return string(text)
}

func someText(r *random.Rand, size int) string {
	return spell(r, size, "abcdefghijklmnopqrstuvwxyz"[:min(2+size/3, 26)])
}

// someBrackets nests properly. An odd size leaves one bracket open.
func someBrackets(r *random.Rand, size int) string {
	var text, owed []byte
	for left := size; left > 0; left-- {
		if len(owed) > 0 && (len(owed) >= left || r.Intn(5) < 2) {
			text = append(text, owed[len(owed)-1])
			owed = owed[:len(owed)-1]
		} else {
			kind := r.Intn(len(openers))
			text = append(text, openers[kind])
			owed = append(owed, closers[kind])
		}
	}
	return string(text)
}

// someWords deals real words while they last, and then makes some up.
func someWords(r *random.Rand, size int) string {
	deck := strings.Split("stop pots tops spot stoop tea eat ate tee night thing salt last stall slat dear read dare", " ")
	words := make([]string, size)
	for i := range words {
		if left := len(deck) - i; left > 0 {
			pick := r.Intn(left)
			words[i] = deck[pick]
			deck[pick] = deck[left-1]
		} else {
			words[i] = spell(r, r.Between(3, 7), "adeghilnoprst")
		}
	}
	return strings.Join(words, " ")
}

func gridRows(columns int) int { return (columns*7 + 11) / 12 }

// someShelves makes every third column a shelf with two gaps at most, so there is always a way through.
func someShelves(r *random.Rand, columns int) string {
	rows := gridRows(columns)
	cells := make([]int, rows*columns)
	for x := 2; x < columns-1; x += 3 {
		one, other := r.Intn(rows), r.Intn(rows)
		for y := range rows {
			if y != one && y != other {
				cells[y*columns+x] = wall
			}
		}
	}
	start := rows / 2 * columns
	return writeGrid(cells, columns, start, start+columns-1)
}

func writeLink(parent, child int) string { return category(parent) + " > " + category(child) }

// category counts A to Z, and then AA, AB and so on.
func category(id int) string {
	var name [8]byte
	at := len(name)
	for ; id >= 0; id = id/26 - 1 {
		at--
		name[at] = byte('A' + id%26)
	}
	return string(name[at:])
}

// someCategories is a tree, and one more link that leads from its last category back up to an ancestor.
func someCategories(r *random.Rand, size int) string {
	if size == 0 {
		return ""
	}
	parents := make([]int, size)
	lines := make([]string, size)
	for child := 1; child < size; child++ {
		parents[child] = max(parents[child-1], r.Between((child-1)/3, (child-1)/2))
		lines[child-1] = writeLink(parents[child], child)
	}
	lines[size-1] = writeLink(size-1, parents[parents[size-1]])
	return strings.Join(lines, "\n")
}
