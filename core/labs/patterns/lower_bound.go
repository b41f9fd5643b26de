package patterns

// The first position whose value is at least a target, by binary search.
//
// Everything before low is too small, and everything from high on is large enough. Look at the middle of what lies
// between, and move one of them past it or onto it. The gap halves until it closes: O(log n).
// An operation is one value compared with the target.
var lowerBound = pattern{
	id: "lower_bound", field: "values", most: mostItems,
	solve: halve, brute: scanFromLeft, mistakes: []string{"midpoint_32", "low_stays", "stops_at_match", "short_range"},
	generate: sortedPrices, read: readSorted, draw: (*scene).drawSearch,
}

func halve(in *input, t *trace) answer {
	low, high := in.offset, in.offset+len(in.items)
	if t.makes("short_range") {
		high--
	}
	for low < high {
		middle := midpoint(low, high, t)
		if middle < low {
			t.step(slip, "bound.overflow", low, high-1, middle, low+high)
			return plain(crashes)
		}
		t.count(1)
		switch value := in.items[middle-in.offset]; {
		case value == in.target && t.makes("stops_at_match"):
			t.step(slip, "bound.match", low, high-1, middle, value)
			return position(middle)
		case value >= in.target:
			t.step(move, "bound.left", low, high-1, middle, value)
			high = middle
		case !t.makes("low_stays"):
			t.step(move, "bound.right", low, high-1, middle, value)
			low = middle + 1
		case middle == low:
			t.step(slip, "bound.stuck", low, high-1, middle, value)
			return plain(neverEnds)
		default:
			t.step(move, "bound.onto", low, high-1, middle, value)
			low = middle
		}
	}
	return position(low)
}

// midpoint never adds the two ends, whose sum may not fit where each of them does.
func midpoint(low, high int, t *trace) int {
	if t.makes("midpoint_32") {
		return int(int32(low+high) / 2)
	}
	return low + (high-low)/2
}

func scanFromLeft(in *input, t *trace) answer {
	at := in.offset
	for _, value := range in.items {
		if t.count(1); value >= in.target {
			t.step(gain, "bound.found", at, at, at, value)
			break
		}
		t.step(move, "bound.next", at, at, at, value)
		at++
	}
	return position(at)
}

func position(at int) answer { return answer{at, at, at} }
