package pattern

// LongestUnique returns the longest run of a text without a repeated character, by a sliding window.
// Of several as long, it returns the first.
//
// The window's right edge takes in one character at a time. If that character is already inside, the left edge jumps
// to just past its earlier copy. Neither edge ever moves back, so one pass is enough: O(n).
func LongestUnique(text string) string {
	chars := []rune(text) // indexing the string itself would give bytes
	lastSeen := map[rune]int{}
	var longest []rune
	left := 0
	for right, char := range chars {
		earlier, seen := lastSeen[char]
		if seen && earlier >= left { // a copy before left has already left the window
			left = earlier + 1
		}
		lastSeen[char] = right
		window := chars[left : right+1]
		if len(window) > len(longest) {
			longest = window
		}
	}
	return string(longest)
}
