package patterns

import (
	"strconv"

	"recount/core/intern"
)

// Groups of anagrams, by a signature.
//
// Words are anagrams exactly when their sorted letters are equal. So the sorted letters can be the key of a map, and no
// word is ever compared with another: O(n · L log L) comparisons for n words of L letters.
// An operation is one letter read or compared, or one comparison of lengths.
var anagrams = pattern{
	id: "anagrams", field: "text", most: mostNames,
	solve: groupBySignature, brute: compareWords, mistakes: []string{"letter_set", "letter_sum"},
	generate: someWords, read: readWords, draw: (*scene).drawGroups,
}

func groupBySignature(in *input, t *trace) answer {
	var groups intern.Table // a hash map that numbers its keys as they come
	for at, word := range in.names {
		before := len(groups.Names)
		group := int(groups.ID(signature(word, t)))
		place(t, at, group, group < before, "word.new", "word.join")
	}
	t.keys = groups.Names
	return plain(len(groups.Names))
}

func signature(word string, t *trace) string {
	sorted, sum := make([]rune, 0, 16), 0
	for _, letter := range word {
		t.count(1)
		if sum += int(letter); t.makes("letter_sum") {
			continue
		}
		low, high := 0, len(sorted) // the letter's place, by binary search
		for low < high {
			t.count(1)
			if middle := low + (high-low)/2; sorted[middle] < letter {
				low = middle + 1
			} else {
				high = middle
			}
		}
		if t.makes("letter_set") && low < len(sorted) && sorted[low] == letter {
			continue
		}
		sorted = append(sorted, 0)
		copy(sorted[low+1:], sorted[low:])
		sorted[low] = letter
	}
	if t.makes("letter_sum") {
		return strconv.Itoa(sum)
	}
	return string(sorted)
}

// compareWords holds each word against the first word of every group so far.
func compareWords(in *input, t *trace) answer {
	var firsts []string
	for at, word := range in.names {
		group := 0
		for group < len(firsts) && !sameLetters(word, firsts[group], t) {
			group++
		}
		known := group < len(firsts)
		if !known {
			firsts = append(firsts, word)
		}
		place(t, at, group, known, "compare.new", "compare.join")
	}
	return plain(len(firsts))
}

func sameLetters(a, b string, t *trace) bool {
	if t.count(1); len(a) != len(b) {
		return false
	}
	for _, letter := range a {
		if occurrences(letter, a, t) != occurrences(letter, b, t) {
			return false
		}
	}
	return true
}

func occurrences(letter rune, word string, t *trace) (n int) {
	letters := 0
	for _, other := range word {
		if letters++; other == letter {
			n++
		}
	}
	t.count(letters)
	return n
}

func place(t *trace, word, group int, known bool, opens, joins string) {
	t.found = append(t.found, group)
	t.mark(word, group)
	if known {
		t.step(gain, joins, word, word, group+1, 0)
	} else {
		t.step(move, opens, word, word, group+1, 0)
	}
}
