package patterns

// Two values of a sorted list that add up to a target, by two pointers.
//
// Start at both ends. If the sum is too small, the left value is too small even for the largest partner, so drop it.
// If it is too large, drop the right one. Every step rules out a value for good: O(n) time, and no extra memory.
// An operation is one pair added up.
var twoPointers = pattern{
	id: "two_pointers", field: "values", most: mostItems,
	solve: closeIn, brute: tryEveryPair, mistakes: []string{"pointers_meet", "does_not_sort"}, accepts: anyPair,
	generate: sortedPrices, read: readSorted, draw: (*scene).drawPairs,
}

func closeIn(in *input, t *trace) answer {
	if in.unsorted != nil && t.makes("does_not_sort") {
		t.in = in.with(in.unsorted)
	}
	values := t.in.items
	for i, j := 0, len(values)-1; i < j || i == j && t.makes("pointers_meet"); {
		t.count(1)
		switch sum := values[i] + values[j]; {
		case sum < in.target:
			t.step(move, "pair.small", i, j, sum, 0)
			i++
		case sum > in.target:
			t.step(move, "pair.large", i, j, sum, 0)
			j--
		default:
			return pairFound(t, i, j, "pair.found", sum)
		}
	}
	return plain(none)
}
