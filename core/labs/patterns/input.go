package patterns

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"recount/core/lab"
	"recount/core/random"
)

// Limits on input.
const (
	mostItems  = 1_000_000
	mostNames  = 200_000
	mostTarget = 1e15
	mostOffset = 1<<31 - 1 - mostItems
	// mostLetters bounds one word, and mostText all of them.
	mostLetters = 1000
	mostText    = 2_000_000
)

// input is one problem, read and checked.
type input struct {
	pattern
	// source is the text that it was read from, and generated says that the seed wrote it.
	source    string
	generated bool
	// heading is a first line that was passed over.
	heading string
	// items are numbers, characters or cells. Words and categories have names instead.
	items []int
	names []string
	// unsorted holds the values as they were given, if they had to be sorted.
	unsorted []int
	inBytes  bool
	// positioned says that the text began with the position of its first value.
	positioned bool

	target, window, days, offset int
	// start is a cell of a grid, or the root category, whose name was given as root.
	columns, start, goal int
	root                 string
	children             [][]int
}

func newInput(v lab.Values) (*input, error) {
	in := &input{target: v.Int("target"), window: v.Int("window"), days: v.Int("days"), root: strings.TrimSpace(v.Text("root"))}
	for _, p := range catalogue {
		if p.id == v.Text("pattern") {
			in.pattern = *p
		}
	}
	if in.id == "lower_bound" {
		in.offset = v.Int("offset")
	}
	in.source = v.Text(in.field)
	if in.generated = in.source == "" || in.field != "text" && strings.TrimSpace(in.source) == ""; in.generated {
		size := v.Int("size")
		if in.field == "grid" && size*gridRows(size) > in.most || size > in.most {
			return nil, tooMany("size", in.most)
		}
		in.source = in.generate(random.New(v.Int("seed"), 0), size)
	}
	// A file's byte order mark and its last line break belong to the file, not to the text.
	text := strings.ReplaceAll(strings.TrimPrefix(in.source, "\uFEFF"), "\r\n", "\n")
	if in.field != "text" {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return in, in.read(in, strings.TrimSuffix(text, "\n"))
}

func tooMany(param string, most int) error { return lab.Refuse(param, "error.too_many", "most", most) }

// refuse blames the part of a text that begins at an offset.
func (in *input) refuse(key, text string, at int, part string) error {
	return lab.Refuse(in.field, key, "line", strings.Count(text[:at], "\n")+1, "value", lab.Excerpt(part, 40))
}

// nextField returns the bounds of the first field at or after an offset. At the end of the text they are equal.
func nextField(text string, at int, separators string) (from, to int) {
	from = -1
	for i, r := range text[at:] {
		separates := (r < '0' || r > '9') && (unicode.IsSpace(r) || strings.ContainsRune(separators, r))
		if separates && from >= 0 {
			return from, at + i
		} else if !separates && from < 0 {
			from = at + i
		}
	}
	if from < 0 {
		from = len(text)
	}
	return from, len(text)
}

// unquote takes off the quotes that some programs put round every cell.
func unquote(cell string) string {
	if last := len(cell) - 1; last > 0 && cell[0] == '"' && cell[last] == '"' {
		return cell[1:last]
	}
	return cell
}

func readText(in *input, text string) error {
	if utf8.RuneCountInString(text) > in.most {
		return tooMany(in.field, in.most)
	}
	in.items = make([]int, 0, min(len(text), in.most))
	for _, r := range text {
		in.items = append(in.items, int(r))
	}
	return nil
}

func readWords(in *input, text string) error {
	letters := 0
	for from, to := nextField(text, 0, ",;[]\""); from < to; from, to = nextField(text, to, ",;[]\"") {
		length := utf8.RuneCountInString(text[from:to])
		switch letters += length; {
		case length > mostLetters || letters > mostText:
			return in.refuse("error.letters", text, from, text[from:to])
		case len(in.names) == in.most:
			return tooMany(in.field, in.most)
		}
		in.names = append(in.names, text[from:to])
	}
	return nil
}

// asBytes is the text as a program sees it that indexes its UTF-8.
func (in *input) asBytes() *input {
	var encoded []byte
	for _, r := range in.items {
		encoded = utf8.AppendRune(encoded, rune(r))
	}
	seen := in.with(make([]int, len(encoded)))
	seen.inBytes = true
	for i, b := range encoded {
		seen.items[i] = int(b)
	}
	return seen
}

func (in *input) with(items []int) *input {
	other := *in
	other.items = items
	return &other
}

func (in *input) size() int { return len(in.items) + len(in.names) }

// label shows the item at a position, and nothing where there is none.
func (in *input) label(position int) any {
	if position -= in.offset; position < 0 || position >= in.size() {
		return ""
	}
	if in.names != nil {
		return lab.Excerpt(in.names[position], 24)
	}
	switch item := in.items[position]; {
	case in.field == "values":
		return item
	case in.field == "grid":
		return "(" + strconv.Itoa(position/in.columns) + ", " + strconv.Itoa(position%in.columns) + ")"
	case in.inBytes && item >= utf8.RuneSelf || item < ' ' && item != '\n':
		return strconv.FormatInt(int64(0x100+item), 16)[1:]
	case item == ' ':
		return "␣"
	case item == '\n':
		return "↵"
	default:
		return string(rune(item))
	}
}
