package costs

import "recount/core/random"

// Quickselect finds the value of one rank without sorting. It moves the values smaller than a pivot to the
// pivot's left, which puts the pivot in its final place, and goes on with the side that holds the wanted rank.
// Pivots near the middle shrink the work geometrically. A pivot at the edge removes only itself.

// round is one partition of the places from low to high, and where its pivot landed.
type round struct{ low, high, pivot int }

// quickselect leaves the value of that rank at values[rank]. Without dice, the pivot is the first value.
func quickselect(values []int, rank int, dice *random.Rand) (rounds []round) {
	for low, high := 0, len(values)-1; low < high; {
		part := values[low : high+1]
		if dice != nil {
			chosen := dice.Intn(len(part))
			part[0], part[chosen] = part[chosen], part[0]
		}
		pivot, smaller := part[0], 0
		for i := 1; i < len(part); i++ {
			if part[i] < pivot {
				smaller++
				part[smaller], part[i] = part[i], part[smaller]
			}
		}
		part[0], part[smaller] = part[smaller], pivot
		place := low + smaller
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
