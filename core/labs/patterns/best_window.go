package patterns

import "recount/core/lab"

// The largest sum of k values in a row, by a window of fixed length.
//
// Two neighbouring windows share all but their ends. So add the value that enters, subtract the one that leaves,
// and never add up the middle again: O(n), whatever k is.
// An operation is one addition or subtraction.
var bestWindow = pattern{
	id: "best_window", field: "values", most: mostItems,
	solve: rollSum, brute: addEveryWindow, mistakes: []string{"best_starts_at_zero", "skips_last"},
	generate: someProfits, read: readWindowed, draw: (*scene).drawSpans,
}

func rollSum(in *input, t *trace) answer {
	k, end := in.window, len(in.items)
	if t.makes("skips_last") {
		end--
	}
	sum := addUp(in.items[:k], t)
	best, tone, event := answer{sum, 0, k - 1}, gain, "window.first"
	if sum < 0 && t.makes("best_starts_at_zero") {
		best, tone, event = plain(0), slip, "window.zero"
	}
	t.step(tone, event, 0, k-1, sum, 0)
	for right := k; right < end; right++ {
		t.count(2)
		sum += in.items[right] - in.items[right-k]
		t.step(keepBetter(&best, sum, right-k+1, right), "window.slide", right-k+1, right, sum, in.items[right-k])
	}
	return best
}

func addEveryWindow(in *input, t *trace) answer {
	var best answer
	for left := 0; left+in.window <= len(in.items); left++ {
		sum, right := addUp(in.items[left:left+in.window], t), left+in.window-1
		t.step(keepBetter(&best, sum, left, right), "window.add", left, right, sum, 0)
	}
	return best
}

func addUp(values []int, t *trace) (sum int) {
	t.count(len(values))
	for _, value := range values {
		sum += value
	}
	return sum
}

func keepBetter(best *answer, sum, left, right int) lab.Tone {
	if most, some := best.value.(int); some && sum <= most {
		return move
	}
	*best = answer{sum, left, right}
	return gain
}
