package patterns

import "unicode/utf8"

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

const wordSeparators = `,;[]"`

func readWords(in *input, text string) error {
	letters := 0
	for from, to := nextField(text, 0, wordSeparators); from < to; from, to = nextField(text, to, wordSeparators) {
		length := utf8.RuneCountInString(text[from:to])
		letters += length
		switch {
		case length > mostLetters || letters > mostText:
			return in.refuse("error.letters", text, from, text[from:to])
		case len(in.names) == in.most:
			return tooMany(in.field, in.most)
		}
		in.names = append(in.names, text[from:to])
	}
	return nil
}
