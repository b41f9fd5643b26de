package patterns

// longestUnique traces pattern.LongestUnique. An operation is one look-up or comparison of a character.
var longestUnique = problem{
	id: "longest_unique", field: "text", most: mostItems,
	solve: slideWindow(jumpPastCopy), bruteForce: tryEveryStart,
	mistakes: []mistake{
		{"left_moves_back", slideWindow(jumpEvenBackwards)},
		{"starts_over", slideWindow(startOver)},
		{"bytes", slideOverBytes},
	},
	generate: someText, read: readText, draw: (*scene).drawSpans,
}

// An edgeRule says where the window's left edge goes when the character at right was last seen at earlier.
type edgeRule func(left, earlier, right int) (int, event)

func slideWindow(moveEdge edgeRule) solver {
	return func(in *input, t *trace) answer {
		best := plain(0)
		longest := 0
		left := 0
		lastSeen := newPositions(in.items)
		for right, char := range in.items {
			t.count(1)
			happened := routine("unique.grow")
			earlier, seen := lastSeen.get(char)
			if seen {
				left, happened = moveEdge(left, earlier, right)
			}
			lastSeen.put(right)
			length := right - left + 1
			if length > longest {
				longest = length
				best = answer{length, left, right}
				if happened.tone == routineTone {
					happened = progress("unique.best")
				}
			}
			t.step(happened, left, right, length, longest)
		}
		return best
	}
}

func jumpPastCopy(left, earlier, _ int) (int, event) {
	if earlier < left {
		return left, routine("unique.grow")
	}
	return earlier + 1, routine("unique.jump")
}

// jumpEvenBackwards does not ask whether the earlier copy is still in the window.
func jumpEvenBackwards(left, earlier, right int) (int, event) {
	if earlier+1 < left {
		return earlier + 1, fault("unique.back")
	}
	return jumpPastCopy(left, earlier, right)
}

// startOver throws away what lies between the two copies too.
func startOver(left, earlier, right int) (int, event) {
	if earlier >= left && earlier+1 < right {
		return right, fault("unique.over")
	}
	return jumpPastCopy(left, earlier, right)
}

// slideOverBytes is the right algorithm on the wrong items.
func slideOverBytes(in *input, t *trace) answer {
	t.in = in.asBytes()
	return slideWindow(jumpPastCopy)(t.in, t)
}

// tryEveryStart goes on from each character until it meets a repeat.
func tryEveryStart(in *input, t *trace) answer {
	best := plain(0)
	longest := 0
	for left := range in.items {
		length := uniquePrefix(in.items[left:], t)
		right := left + length - 1
		happened := routine("unique.try")
		if length > longest {
			longest = length
			best = answer{length, left, right}
			happened = progress("unique.try")
		}
		t.step(happened, left, right, length, longest)
	}
	return best
}

// uniquePrefix returns how many characters come before the first repeat. It compares each with all before it.
func uniquePrefix(chars []int, t *trace) int {
	for length, next := range chars {
		for _, char := range chars[:length] {
			t.count(1)
			if char == next {
				return length
			}
		}
	}
	return len(chars)
}
