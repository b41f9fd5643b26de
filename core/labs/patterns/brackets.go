package patterns

import "strings"

// brackets traces pattern.Balanced. An operation is one look at a bracket.
var brackets = problem{
	id: "brackets", field: "text", most: mostItems,
	solve: matchOnStack(closeOwnKind, rejectLeftover), bruteForce: erasePairs,
	mistakes: []mistake{
		{"ignores_leftover", matchOnStack(closeOwnKind, ignoreLeftover)},
		{"ignores_kind", matchOnStack(closeAnyKind, rejectLeftover)},
		{"pops_empty", matchOnStack(closeWithoutLooking, rejectLeftover)},
	},
	generate: someBrackets, read: readText, draw: (*scene).drawBrackets,
}

const (
	openers = "([{"
	closers = ")]}"
)

// A closeRule deals with the closer at a position. If the run ends there, it gives the answer.
type closeRule func(in *input, t *trace, closer int) (result answer, ends bool)

// matchOnStack keeps its stack in t.held. It calls leftover if the text ends with a bracket still open.
func matchOnStack(closeAt closeRule, leftover func(t *trace, opener int) answer) solver {
	return func(in *input, t *trace) answer {
		for at, char := range in.items {
			switch {
			case kindIn(openers, char) >= 0:
				t.count(1)
				t.held = append(t.held, at)
				t.step(routine("bracket.push"), at, at, 0, 0)
			case kindIn(closers, char) >= 0:
				t.count(1)
				result, ends := closeAt(in, t, at)
				if ends {
					return result
				}
			}
		}
		if len(t.held) > 0 {
			return leftover(t, t.top())
		}
		return plain(true)
	}
}

func closeOwnKind(in *input, t *trace, closer int) (answer, bool) {
	switch {
	case len(t.held) == 0:
		t.step(routine("bracket.empty"), closer, closer, 0, 0)
		return answer{false, closer, closer}, true
	case !in.closes(t.top(), closer):
		t.step(routine("bracket.clash"), t.top(), closer, 0, 0)
		return answer{false, t.top(), closer}, true
	}
	closeTop(t, progress("bracket.pop"), closer)
	return answer{}, false
}

func closeTop(t *trace, happened event, closer int) {
	opener := t.pop()
	t.mark(opener, closer)
	t.step(happened, opener, closer, 0, 0)
}

func rejectLeftover(t *trace, opener int) answer {
	t.step(routine("bracket.leftover"), opener, opener, len(t.held), 0)
	return answer{false, opener, opener}
}

// ignoreLeftover does not look at the stack when the text ends.
func ignoreLeftover(t *trace, opener int) answer {
	t.step(fault("bracket.unchecked"), opener, opener, len(t.held), 0)
	return plain(true)
}

// closeAnyKind lets any closer close any opener.
func closeAnyKind(in *input, t *trace, closer int) (answer, bool) {
	if len(t.held) > 0 && !in.closes(t.top(), closer) {
		closeTop(t, fault("bracket.any"), closer)
		return answer{}, false
	}
	return closeOwnKind(in, t, closer)
}

// closeWithoutLooking takes from the stack without asking whether it is empty.
func closeWithoutLooking(in *input, t *trace, closer int) (answer, bool) {
	if len(t.held) == 0 {
		t.step(fault("bracket.crash"), closer, closer, 0, 0)
		return plain(crashes), true
	}
	return closeOwnKind(in, t, closer)
}

// erasePairs rubs out the first pair with nothing between, and starts again from the left.
func erasePairs(in *input, t *trace) answer {
	var rest []int
	for at, char := range in.items {
		if kindIn(openers+closers, char) >= 0 {
			rest = append(rest, at)
		}
	}
	for len(rest) > 0 {
		k := firstPair(in, t, rest)
		if k < 0 {
			return plain(false)
		}
		t.mark(rest[k], rest[k+1])
		t.step(progress("bracket.erase"), rest[k], rest[k+1], len(rest)-2, 0)
		// Closing the gap from the left moves only what was just counted, so the bound on operations bounds the time.
		copy(rest[2:], rest[:k])
		rest = rest[2:]
	}
	return plain(true)
}

// firstPair returns the index of the first of some positions whose bracket the next one closes, or -1.
func firstPair(in *input, t *trace, positions []int) int {
	for k, at := range positions {
		t.count(1)
		if k > 0 && in.closes(positions[k-1], at) {
			return k - 1
		}
	}
	return -1
}

func (in *input) closes(opener, closer int) bool {
	kind := kindIn(openers, in.items[opener])
	return kind >= 0 && kind == kindIn(closers, in.items[closer])
}

func kindIn(kinds string, char int) int { return strings.IndexRune(kinds, rune(char)) }
