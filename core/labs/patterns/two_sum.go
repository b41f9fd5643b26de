package patterns

import "strconv"

// Two values that add up to a target, by a hash map.
//
// Each value needs one partner: the target minus itself. Ask the map whether that partner has gone by, and only then
// put the value in, so that it cannot meet itself. O(n) time on average, for O(n) memory.
// An operation is one look-up, or one pair added up.
var twoSum = pattern{
	id: "two_sum", field: "values", most: mostItems,
	solve: lookUpPartner, brute: tryEveryPair, mistakes: []string{"pairs_with_itself", "refuses_equals"}, accepts: anyPair,
	generate: somePrices, read: readValues, draw: (*scene).drawPairs,
}

func lookUpPartner(in *input, t *trace) answer {
	seen := newPositions(in.items) // a hash map from a value to its position
	store := func(value, position int) {
		_, known := seen.get(value)
		if !known {
			t.held = append(t.held, position) // an equal value gets no entry of its own
		}
		seen.put(value, position)
	}
	for j, value := range in.items {
		if t.makes("pairs_with_itself") {
			store(value, j)
		}
		t.count(1)
		partner := in.target - value
		tone, event := move, "sum.store"
		switch i, found := seen.get(partner); {
		case found && partner == value && t.makes("refuses_equals"):
			tone, event = slip, "sum.equal"
		case found:
			return pairFound(t, i, j, "sum.found", partner)
		}
		store(value, j)
		t.step(tone, event, j, j, partner, 0)
	}
	return plain(none)
}

func tryEveryPair(in *input, t *trace) answer {
	for i, first := range in.items {
		for j := i + 1; j < len(in.items); j++ {
			t.count(1)
			sum := first + in.items[j]
			if sum == in.target {
				return pairFound(t, i, j, "pair.found", sum)
			}
			t.step(move, "pair.miss", i, j, sum, 0)
		}
	}
	return plain(none)
}

func pairFound(t *trace, i, j int, event string, shown int) answer {
	tone := gain
	if i == j {
		tone, event = slip, "pair.itself"
	}
	t.step(tone, event, i, j, shown, 0)
	return answer{strconv.Itoa(i) + ", " + strconv.Itoa(j), i, j}
}

// anyPair accepts any two different positions that make the target, since there may be several.
func anyPair(in *input, got answer) bool {
	return got.i != got.j && in.items[got.i]+in.items[got.j] == in.target
}
