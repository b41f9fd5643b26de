package patterns

import "strconv"

// twoSum traces pattern.TwoSum. An operation is one look-up, or one pair added up.
var twoSum = problem{
	id: "two_sum", field: "values", most: mostItems,
	solve: lookUpPartner, bruteForce: tryEveryPair, accepts: anyPair,
	mistakes: []mistake{
		{"pairs_with_itself", storeBeforeLooking},
		{"refuses_equals", refuseEqualPartner},
	},
	generate: somePrices, read: readValues, draw: (*scene).drawPairs,
}

// seenValues maps a value to where it was last seen, and shows its entries to a trace.
type seenValues struct {
	positions map[int]int
	t         *trace
}

func newSeenValues(t *trace) seenValues { return seenValues{map[int]int{}, t} }

func (s seenValues) lookUp(value int) (position int, found bool) {
	s.t.count(1)
	position, found = s.positions[value]
	return position, found
}

func (s seenValues) store(value, position int) {
	s.positions[value] = position
	if len(s.positions) > len(s.t.held) { // an equal value gets no entry of its own
		s.t.held = append(s.t.held, position)
	}
}

func lookUpPartner(in *input, t *trace) answer {
	seen := newSeenValues(t)
	for j, value := range in.items {
		partner := in.target - value
		if i, found := seen.lookUp(partner); found {
			return pairFound(t, "sum.found", i, j, partner)
		}
		seen.store(value, j)
		t.step(routine("sum.store"), j, j, partner, 0)
	}
	return plain(none)
}

// storeBeforeLooking lets half the target find itself.
func storeBeforeLooking(in *input, t *trace) answer {
	seen := newSeenValues(t)
	for j, value := range in.items {
		seen.store(value, j)
		partner := in.target - value
		if i, found := seen.lookUp(partner); found {
			return pairFound(t, "sum.found", i, j, partner)
		}
		t.step(routine("sum.store"), j, j, partner, 0)
	}
	return plain(none)
}

// refuseEqualPartner demands different values, where different positions are enough.
func refuseEqualPartner(in *input, t *trace) answer {
	seen := newSeenValues(t)
	for j, value := range in.items {
		partner := in.target - value
		i, found := seen.lookUp(partner)
		if found && partner != value {
			return pairFound(t, "sum.found", i, j, partner)
		}
		seen.store(value, j)
		if found {
			t.step(fault("sum.equal"), j, j, partner, 0)
		} else {
			t.step(routine("sum.store"), j, j, partner, 0)
		}
	}
	return plain(none)
}

func tryEveryPair(in *input, t *trace) answer {
	for i, first := range in.items {
		for j := i + 1; j < len(in.items); j++ {
			t.count(1)
			sum := first + in.items[j]
			if sum == in.target {
				return pairFound(t, "pair.found", i, j, sum)
			}
			t.step(routine("pair.miss"), i, j, sum, 0)
		}
	}
	return plain(none)
}

// pairFound takes a search's last step, and returns its answer.
func pairFound(t *trace, name string, i, j, shown int) answer {
	happened := progress(name)
	if i == j {
		happened = fault("pair.itself")
	}
	t.step(happened, i, j, shown, 0)
	return answer{strconv.Itoa(i) + ", " + strconv.Itoa(j), i, j}
}

// anyPair accepts any two different positions that make the target, since there may be several.
func anyPair(in *input, got answer) bool {
	return got.i != got.j && in.items[got.i]+in.items[got.j] == in.target
}
