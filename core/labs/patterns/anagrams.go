package patterns

import (
	"slices"
	"strconv"
)

// anagrams traces pattern.GroupAnagrams. An operation is one letter read or compared, or one comparison of lengths.
var anagrams = problem{
	id: "anagrams", field: "text", most: mostNames,
	solve: groupBy(sortedLetters), bruteForce: compareWords,
	mistakes: []mistake{
		{"letter_set", groupBy(letterSet)},
		{"letter_sum", groupBy(letterSum)},
	},
	generate: someWords, read: readWords, draw: (*scene).drawGroups,
}

func groupBy(signature func(word string, t *trace) string) solver {
	return func(in *input, t *trace) answer {
		groupOf := map[string]int{}
		for at, word := range in.names {
			key := signature(word, t)
			group, known := groupOf[key]
			happened := progress("word.join")
			if !known {
				group = len(t.keys)
				groupOf[key] = group
				t.keys = append(t.keys, key)
				happened = routine("word.new")
			}
			putInGroup(t, happened, at, group)
		}
		return plain(len(t.keys))
	}
}

func putInGroup(t *trace, happened event, word, group int) {
	t.found = append(t.found, group)
	t.mark(word, group)
	t.step(happened, word, word, group+1, 0)
}

// usualLetters is room enough for most words.
const usualLetters = 16

// sortedLetters sorts by binary insertion, whose comparisons do not depend on the version of Go.
func sortedLetters(word string, t *trace) string {
	sorted := make([]rune, 0, usualLetters)
	for _, letter := range word {
		sorted = slices.Insert(sorted, placeOf(letter, sorted, t), letter)
	}
	return string(sorted)
}

// placeOf reads a letter, and returns where it belongs among sorted ones.
func placeOf(letter rune, sorted []rune, t *trace) int {
	t.count(1)
	low, high := 0, len(sorted)
	for low < high {
		t.count(1)
		middle := midpoint(low, high)
		if sorted[middle] < letter {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// letterSet forgets how often a letter occurs.
func letterSet(word string, t *trace) string {
	set := make([]rune, 0, usualLetters)
	for _, letter := range word {
		at := placeOf(letter, set, t)
		if at == len(set) || set[at] != letter {
			set = slices.Insert(set, at, letter)
		}
	}
	return string(set)
}

// letterSum adds up the letters' codes, which other letters can match.
func letterSum(word string, t *trace) string {
	sum := 0
	for _, letter := range word {
		t.count(1)
		sum += int(letter)
	}
	return strconv.Itoa(sum)
}

// compareWords holds each word against the first word of every group so far.
func compareWords(in *input, t *trace) answer {
	var firsts []string
	for at, word := range in.names {
		group := slices.IndexFunc(firsts, func(first string) bool { return sameLetters(word, first, t) })
		if group >= 0 {
			putInGroup(t, progress("compare.join"), at, group)
			continue
		}
		putInGroup(t, routine("compare.new"), at, len(firsts))
		firsts = append(firsts, word)
	}
	return plain(len(firsts))
}

func sameLetters(a, b string, t *trace) bool {
	t.count(1)
	if len(a) != len(b) {
		return false
	}
	for _, letter := range a {
		if occurrences(letter, a, t) != occurrences(letter, b, t) {
			return false
		}
	}
	return true
}

func occurrences(letter rune, word string, t *trace) int {
	read, equal := 0, 0
	for _, other := range word {
		read++
		if other == letter {
			equal++
		}
	}
	t.count(read)
	return equal
}
