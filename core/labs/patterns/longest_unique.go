package patterns

// The longest run without a repeated character, by a sliding window.
//
// The window's right edge takes in one character at a time. If that character is already inside, the left edge jumps
// to just past its earlier copy. Neither edge ever moves back, so one pass is enough: O(n).
// An operation is one look-up or comparison of a character.
var longestUnique = pattern{
	id: "longest_unique", field: "text", most: mostItems,
	solve: slideWindow, brute: tryEveryStart, mistakes: []string{"left_moves_back", "starts_over", "bytes"},
	generate: someText, read: readText, draw: (*scene).drawSpans,
}

func slideWindow(in *input, t *trace) answer {
	if t.makes("bytes") {
		t.in = in.asBytes()
	}
	best, longest, left := plain(0), 0, 0
	lastSeen := newPositions(t.in.items) // a hash map from a character to its position
	for right, char := range t.in.items {
		t.count(1)
		tone, event := move, "unique.grow"
		switch earlier, seen := lastSeen.get(char); {
		case seen && earlier >= left && earlier+1 < right && t.makes("starts_over"):
			left, tone, event = right, slip, "unique.over"
		case seen && earlier >= left:
			left, event = earlier+1, "unique.jump"
		case seen && earlier+1 < left && t.makes("left_moves_back"):
			left, tone, event = earlier+1, slip, "unique.back"
		}
		lastSeen.put(char, right)
		length := right - left + 1
		if length > longest {
			best, longest = answer{length, left, right}, length
			if tone == move {
				tone, event = gain, "unique.best"
			}
		}
		t.step(tone, event, left, right, length, longest)
	}
	return best
}

// tryEveryStart goes on from each character until it meets a repeat, comparing each new one with the run so far.
func tryEveryStart(in *input, t *trace) answer {
	best, longest := plain(0), 0
	for left := range in.items {
		end := left + 1
	grow:
		for ; end < len(in.items); end++ {
			for _, char := range in.items[left:end] {
				if t.count(1); char == in.items[end] {
					break grow
				}
			}
		}
		tone := move
		if end-left > longest {
			best, longest, tone = answer{end - left, left, end - 1}, end-left, gain
		}
		t.step(tone, "unique.try", left, end-1, end-left, longest)
	}
	return best
}
