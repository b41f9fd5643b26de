package patterns

import (
	"strings"

	"recount/core/lab"
)

// Whether brackets are balanced, by a stack.
//
// The bracket opened last must close first. Push each opener; a closer must find its own kind on top. There are three
// ways to fail: nothing on top, the wrong kind on top, and something left at the end. O(n).
// An operation is one look at a bracket.
var brackets = pattern{
	id: "brackets", field: "text", most: mostItems,
	solve: matchOnStack, brute: erasePairs, mistakes: []string{"ignores_leftover", "ignores_kind", "pops_empty"},
	generate: someBrackets, read: readText, draw: (*scene).drawBrackets,
}

const openers, closers = "([{", ")]}"

func matchOnStack(in *input, t *trace) answer {
	for at, char := range in.items {
		if !isBracket(char) {
			continue
		}
		t.count(1)
		top := len(t.held) - 1 // t.held is the stack
		switch {
		case kindIn(openers, char) >= 0:
			t.held = append(t.held, at)
			t.step(move, "bracket.push", at, at, 0, 0)
		case top < 0 && t.makes("pops_empty"):
			t.step(slip, "bracket.crash", at, at, 0, 0)
			return plain(crashes)
		case top < 0:
			t.step(move, "bracket.empty", at, at, 0, 0)
			return answer{false, at, at}
		case in.closes(t.held[top], at):
			pop(t, gain, "bracket.pop", at)
		case t.makes("ignores_kind"):
			pop(t, slip, "bracket.any", at)
		default:
			t.step(move, "bracket.clash", t.held[top], at, 0, 0)
			return answer{false, t.held[top], at}
		}
	}
	if len(t.held) == 0 {
		return plain(true)
	}
	open := t.held[len(t.held)-1]
	if t.makes("ignores_leftover") {
		t.step(slip, "bracket.unchecked", open, open, len(t.held), 0)
		return plain(true)
	}
	t.step(move, "bracket.leftover", open, open, len(t.held), 0)
	return answer{false, open, open}
}

func pop(t *trace, tone lab.Tone, event string, closer int) {
	opener := t.held[len(t.held)-1]
	t.held = t.held[:len(t.held)-1]
	t.mark(opener, closer)
	t.step(tone, event, opener, closer, 0, 0)
}

// erasePairs rubs out the first pair with nothing between, and starts again from the left.
func erasePairs(in *input, t *trace) answer {
	var left []int
	for at, char := range in.items {
		if isBracket(char) {
			left = append(left, at)
		}
	}
	for k := 0; k < len(left); k++ {
		if t.count(1); k > 0 && in.closes(left[k-1], left[k]) {
			t.mark(left[k-1], left[k])
			t.step(gain, "bracket.erase", left[k-1], left[k], len(left)-2, 0)
			copy(left[2:], left[:k-1])
			left, k = left[2:], -1
		}
	}
	return plain(len(left) == 0)
}

func (in *input) closes(opener, closer int) bool {
	kind := kindIn(openers, in.items[opener])
	return kind >= 0 && kind == kindIn(closers, in.items[closer])
}

func isBracket(char int) bool { return kindIn(openers+closers, char) >= 0 }

func kindIn(kinds string, char int) int { return strings.IndexRune(kinds, rune(char)) }
