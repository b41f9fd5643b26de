package patterns

// lowerBound traces pattern.LowerBound, with positions that count from the input's offset.
// An operation is one value compared with the target.
var lowerBound = problem{
	id: "lower_bound", field: "values", most: mostItems,
	solve: halve(midpoint, narrow), bruteForce: scanFromLeft,
	mistakes: []mistake{
		{"midpoint_32", halve(midpoint32, narrow)},
		{"low_stays", halve(midpoint, narrowOntoMiddle)},
		{"stops_at_match", halve(midpoint, stopAtMatch)},
		{"short_range", halveShortRange},
	},
	generate: sortedPrices, read: readSorted, draw: (*scene).drawSearch,
}

// span is the positions from low up to, but without, high.
type span struct{ low, high int }

// A narrowRule says what is left to search, once the value in the middle has been compared with the target.
type narrowRule func(s span, middle, value, target int) (span, event)

func halve(middleOf func(low, high int) int, next narrowRule) solver {
	return func(in *input, t *trace) answer {
		s := span{in.offset, in.offset + len(in.items)}
		for s.low < s.high {
			middle := middleOf(s.low, s.high)
			if middle < s.low {
				t.step(fault("bound.overflow"), s.low, s.high-1, middle, s.low+s.high)
				return plain(crashes)
			}
			t.count(1)
			value := in.items[middle-in.offset]
			rest, happened := next(s, middle, value, in.target)
			t.step(happened, s.low, s.high-1, middle, value)
			if rest == s {
				return plain(neverEnds)
			}
			s = rest
		}
		return position(s.low)
	}
}

// midpoint never adds the two ends, whose sum may not fit where each of them does.
func midpoint(low, high int) int { return low + (high-low)/2 }

func narrow(s span, middle, value, target int) (span, event) {
	if value < target {
		return span{middle + 1, s.high}, routine("bound.right")
	}
	return span{s.low, middle}, routine("bound.left")
}

// midpoint32 adds the two ends in 32 bits.
func midpoint32(low, high int) int { return int(int32(low+high) / 2) }

// narrowOntoMiddle keeps a value that is too small in the range.
func narrowOntoMiddle(s span, middle, value, target int) (span, event) {
	switch {
	case value >= target:
		return narrow(s, middle, value, target)
	case middle == s.low:
		return s, fault("bound.stuck")
	}
	return span{middle, s.high}, routine("bound.onto")
}

// stopAtMatch does not look for an equal value further left.
func stopAtMatch(s span, middle, value, target int) (span, event) {
	if value == target {
		return span{middle, middle}, fault("bound.match")
	}
	return narrow(s, middle, value, target)
}

// halveShortRange starts with high at the last value, not past it.
func halveShortRange(in *input, t *trace) answer {
	last := max(0, len(in.items)-1)
	return halve(midpoint, narrow)(in.with(in.items[:last]), t)
}

func scanFromLeft(in *input, t *trace) answer {
	at := in.offset
	for _, value := range in.items {
		t.count(1)
		if value >= in.target {
			t.step(progress("bound.found"), at, at, at, value)
			break
		}
		t.step(routine("bound.next"), at, at, at, value)
		at++
	}
	return position(at)
}

func position(at int) answer { return answer{at, at, at} }
