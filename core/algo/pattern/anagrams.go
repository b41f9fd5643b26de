package pattern

import "slices"

// GroupAnagrams puts words with the same letters together, by a signature. Groups, and the words in them, keep the
// order in which they came.
//
// Words are anagrams exactly when their sorted letters are equal. So the sorted letters can be the key of a map, and no
// word is ever compared with another: O(n · L log L) comparisons for n words of L letters.
func GroupAnagrams(words []string) [][]string {
	var groups [][]string
	groupOf := map[string]int{}
	for _, word := range words {
		key := Signature(word)
		group, known := groupOf[key]
		if !known {
			group = len(groups)
			groupOf[key] = group
			groups = append(groups, nil)
		}
		groups[group] = append(groups[group], word)
	}
	return groups
}

// Signature returns a word's letters in order, which it shares with its anagrams and with no other word.
func Signature(word string) string {
	letters := []rune(word)
	slices.Sort(letters)
	return string(letters)
}
