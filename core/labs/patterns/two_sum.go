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

func lookUpPartner(in *input, t *trace) answer {
	seen := newPositions(in.items)
	for j, value := range in.items {
		t.count(1)
		partner := in.target - value
		if i, found := seen.get(partner); found {
			return pairFound(t, "sum.found", i, j, partner)
		}
		store(seen, j, t)
		t.step(routine("sum.store"), j, j, partner, 0)
	}
	return plain(none)
}

// store puts the value at a position in the map, and shows the trace a new entry.
func store(seen positions, position int, t *trace) {
	isNew := seen.put(position)
	if isNew {
		t.held = append(t.held, position)
	}
}

// storeBeforeLooking lets half the target find itself.
func storeBeforeLooking(in *input, t *trace) answer {
	seen := newPositions(in.items)
	for j, value := range in.items {
		store(seen, j, t)
		t.count(1)
		partner := in.target - value
		if i, found := seen.get(partner); found {
			return pairFound(t, "sum.found", i, j, partner)
		}
		t.step(routine("sum.store"), j, j, partner, 0)
	}
	return plain(none)
}

// refuseEqualPartner demands different values, where different positions are enough.
func refuseEqualPartner(in *input, t *trace) answer {
	seen := newPositions(in.items)
	for j, value := range in.items {
		t.count(1)
		partner := in.target - value
		i, found := seen.get(partner)
		if found && partner != value {
			return pairFound(t, "sum.found", i, j, partner)
		}
		store(seen, j, t)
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
