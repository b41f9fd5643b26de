package patterns

// twoPointers traces pattern.TwoSumSorted. An operation is one pair added up.
var twoPointers = problem{
	id: "two_pointers", field: "values", most: mostItems,
	solve: closeIn(apart), bruteForce: tryEveryPair, accepts: anyPair,
	mistakes: []mistake{
		{"pointers_meet", closeIn(notCrossed)},
		{doesNotSort, closeInUnsorted},
	},
	generate: sortedPrices, read: readSorted, draw: (*scene).drawPairs,
}

const doesNotSort = "does_not_sort"

// closeIn moves two pointers towards each other for as long as a condition holds.
func closeIn(goOn func(left, right int) bool) solver {
	return func(in *input, t *trace) answer {
		left, right := 0, len(in.items)-1
		for goOn(left, right) {
			t.count(1)
			sum := in.items[left] + in.items[right]
			switch {
			case sum < in.target:
				t.step(routine("pair.small"), left, right, sum, 0)
				left++
			case sum > in.target:
				t.step(routine("pair.large"), left, right, sum, 0)
				right--
			default:
				return pairFound(t, "pair.found", left, right, sum)
			}
		}
		return plain(none)
	}
}

func apart(left, right int) bool { return left < right }

// notCrossed lets both pointers rest on one value.
func notCrossed(left, right int) bool { return left <= right }

// closeInUnsorted takes the values in the order in which they came.
func closeInUnsorted(in *input, t *trace) answer {
	if in.unsorted != nil {
		t.in = in.with(in.unsorted)
	}
	return closeIn(apart)(t.in, t)
}
