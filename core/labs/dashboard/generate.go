package dashboard

import (
	"slices"

	"recount/core/random"
)

// Each purpose has a random stream of its own.
const (
	registerStream = iota
	visitStream
	galleryStream
	eveningStream
	morningStream
	diceStream
)

// busyness is the share of a day's visits in each hour, in hundredths.
var busyness = [24]int{2, 1, 1, 1, 1, 1, 2, 3, 4, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 7, 6, 4, 3}

// newVisitLog has counters take turns at a steady pace, so that exactly active of them have a turn in the thirty
// days before today. The day's other visits go to those same counters.
func newVisitLog(r *random.Rand, issued, active, perDay int) *visitLog {
	l := &visitLog{people: 2*perDay + active}
	if active == 0 {
		return l
	}
	l.visits = make([]visit, 0, 3*perDay+3*perDay/16+active+active/8)
	firstCounter := r.Intn(issued)
	add := func(minute, turn int) {
		const stride = 1<<31 - 1 // a prime above any number issued, so turns meet every counter before they repeat
		visitor := r.Intn(l.people)
		l.visits = append(l.visits, visit{
			minute: int32(minute), counter: int32((firstCounter + turn*stride) % issued),
			visitor: int32(visitor), country: home(random.New(firstCounter, visitor)),
		})
	}
	turn := 0
	firstActive := (active + monthDays - 1) / monthDays
	takeTurnsUntil := func(end int) {
		for {
			minute := firstLogDay*dayMinutes + turn*monthDays*dayMinutes/active
			if minute > end {
				return
			}
			// Outside the thirty days a turn may be missed, so the count differs a little from day to day.
			if turn >= firstActive && minute < 0 || r.Intn(4) > 0 {
				add(minute, turn)
			}
			turn++
		}
	}
	for minute := -dayMinutes; minute < horizon*dayMinutes; minute++ {
		takeTurnsUntil(minute)
		expected := float64(perDay*busyness[(minute+dayMinutes)/60%24]) / 6000
		for range int(float64(2*expected*r.Float()) + r.Float()) {
			add(minute, firstActive+r.Intn(1+r.Intn(active)))
		}
	}
	return l
}

// home draws a visitor's country. Half come from the first, and the k-th sends about one in k².
func home(r *random.Rand) int32 { return int32((int(1/(1-r.Float())) - 1) % countryCount) }

// newArrivals returns the times of the views around midnight, in order.
// One comes on the stroke of midnight, so that even a quiet night has a refresh. The rest spread from it.
func newArrivals(seed int, meanGapMs, windowMs float64) []float64 {
	var arrivalsMs []float64
	spread := func(r *random.Rand, direction float64) {
		at := float64(meanGapMs * r.Exponential())
		for at < windowMs {
			arrivalsMs = append(arrivalsMs, direction*at)
			at += float64(meanGapMs * r.Exponential())
		}
	}
	spread(random.New(seed, eveningStream), -1)
	slices.Reverse(arrivalsMs)
	arrivalsMs = append(arrivalsMs, 0)
	spread(random.New(seed, morningStream), 1)
	return arrivalsMs
}
