package pattern

// Balanced reports whether the brackets of a text are balanced, by a stack. Other characters do not matter.
//
// The bracket opened last must close first. Push each opener; a closer must find its own kind on top. There are three
// ways to fail: nothing on top, the wrong kind on top, and something left at the end. O(n).
func Balanced(text string) bool {
	openerOf := map[rune]rune{')': '(', ']': '[', '}': '{'}
	var stack []rune
	for _, char := range text {
		switch char {
		case '(', '[', '{':
			stack = append(stack, char)
		case ')', ']', '}':
			if len(stack) == 0 || stack[len(stack)-1] != openerOf[char] {
				return false
			}
			stack = stack[:len(stack)-1]
		}
	}
	return len(stack) == 0
}
