package costs

import (
	"recount/core/algo/selection"
	"recount/core/random"
)

// round is one partition of the places from low to high, and where its pivot landed.
type round struct{ low, high, pivot int }

// quickselect is selection.Quickselect with its rounds recorded.
func quickselect(values []int, rank int, pick func(n int) int) (rounds []round) {
	low, high := 0, len(values)-1
	for low < high {
		part := values[low : high+1]
		place := low + selection.Partition(part, pick(len(part)))
		rounds = append(rounds, round{low, high, place})
		switch {
		case place < rank:
			low = place + 1
		case place > rank:
			high = place - 1
		default:
			return rounds
		}
	}
	return rounds
}

// comparisons counts them: a round compares its pivot with every other value in play.
func comparisons(rounds []round) (count int) {
	for _, r := range rounds {
		count += r.high - r.low
	}
	return count
}

// selections are each a choice of pivot, and a kind of input.
var selections = []string{"first_shuffled", "first_sorted", "random_sorted", "random_equal"}

// selectMedian runs one of the selections once.
func selectMedian(id string, n int, dice *random.Rand) []round {
	values := ascending(n)
	switch id {
	case "first_shuffled":
		random.Shuffle(dice, values)
	case "random_equal":
		clear(values)
	}
	if id == "first_shuffled" || id == "first_sorted" {
		return quickselect(values, n/2, func(int) int { return 0 })
	}
	return quickselect(values, n/2, dice.Intn)
}

// medianRuns sums up the comparisons of several runs of one selection, and keeps the rounds of the first.
type medianRuns struct {
	runs, fewest, most, total int
	first                     []round
}

func runMedians(id string, n, seed int) medianRuns {
	m := medianRuns{runs: 20, fewest: n * n}
	if id == "first_sorted" || id == "random_equal" {
		m.runs = 1 // chance plays no part in these
	}
	dice := random.New(seed, selectStream)
	for i := range m.runs {
		rounds := selectMedian(id, n, dice)
		if i == 0 {
			m.first = rounds
		}
		count := comparisons(rounds)
		m.fewest = min(m.fewest, count)
		m.most = max(m.most, count)
		m.total += count
	}
	return m
}
