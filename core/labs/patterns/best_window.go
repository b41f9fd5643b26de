package patterns

// bestWindow traces pattern.BestWindow. An operation is one addition or subtraction.
var bestWindow = problem{
	id: "best_window", field: "values", most: mostItems,
	solve: rollSum, bruteForce: addEveryWindow,
	mistakes: []mistake{
		{"best_starts_at_zero", rollFromZero},
		{"skips_last", rollShortOfEnd},
	},
	generate: someProfits, read: readWindowed, draw: (*scene).drawSpans,
}

func rollSum(in *input, t *trace) answer {
	t.count(in.window)
	sum := total(in.items[:in.window])
	t.step(progress("window.first"), 0, in.window-1, sum, 0)
	return rollOn(in, t, sum, answer{sum, 0, in.window - 1})
}

// rollOn goes through the windows after the first, given its sum and the best answer so far.
func rollOn(in *input, t *trace, sum int, best answer) answer {
	for right := in.window; right < len(in.items); right++ {
		t.count(2)
		left := right - in.window + 1
		leaving := in.items[left-1]
		sum += in.items[right] - leaving
		happened := routine("window.slide")
		if sum > best.value.(int) {
			best = answer{sum, left, right}
			happened = progress("window.slide")
		}
		t.step(happened, left, right, sum, leaving)
	}
	return best
}

// rollFromZero starts with a best sum of 0, which makes a difference only if the first window's is less.
func rollFromZero(in *input, t *trace) answer {
	sum := total(in.items[:in.window])
	if sum >= 0 {
		return rollSum(in, t)
	}
	t.count(in.window)
	t.step(fault("window.zero"), 0, in.window-1, sum, 0)
	return rollOn(in, t, sum, plain(0))
}

// rollShortOfEnd never takes in the last value, unless the first window has it.
func rollShortOfEnd(in *input, t *trace) answer {
	end := max(in.window, len(in.items)-1)
	return rollSum(in.with(in.items[:end]), t)
}

func addEveryWindow(in *input, t *trace) answer {
	var best answer
	for left := 0; left+in.window <= len(in.items); left++ {
		t.count(in.window)
		right := left + in.window - 1
		sum := total(in.items[left : right+1])
		happened := routine("window.add")
		if left == 0 || sum > best.value.(int) {
			best = answer{sum, left, right}
			happened = progress("window.add")
		}
		t.step(happened, left, right, sum, 0)
	}
	return best
}

func total(values []int) int {
	sum := 0
	for _, value := range values {
		sum += value
	}
	return sum
}
