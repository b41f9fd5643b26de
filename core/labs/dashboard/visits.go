package dashboard

import (
	"sort"

	"recount/core/random"
)

// The log holds visits to the sites that carry a counter, in order of time. Minutes count from the start of today.
// It is complete from yesterday to tomorrow. Before that it is thinned to one visit for each counter in use.

const (
	dayMinutes  = 24 * 60
	monthDays   = 30
	firstLogDay = -monthDays - 1
	// Visitors come from at most this many countries.
	countryCount = 200
)

type visit struct{ minute, counter, visitor, country int32 }

type visitLog struct {
	visits []visit
	people int
}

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
	turn, firstActive := 0, (active+monthDays-1)/monthDays
	takeTurnsUntil := func(end int) {
		for ; ; turn++ {
			minute := firstLogDay*dayMinutes + turn*monthDays*dayMinutes/active
			if minute > end {
				return
			}
			// Outside the thirty days a turn may be missed, so the count differs a little from day to day.
			if turn >= firstActive && minute < 0 || r.Intn(4) > 0 {
				add(minute, turn)
			}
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

// between returns the visits from one minute up to another.
func (l *visitLog) between(from, to int) []visit {
	at := func(minute int) int {
		return sort.Search(len(l.visits), func(i int) bool { return int(l.visits[i].minute) >= minute })
	}
	return l.visits[at(from):at(to)]
}

// tally counts different numbers.
type tally struct {
	seen     []bool
	distinct int
}

func (t *tally) add(id int32) {
	if !t.seen[id] {
		t.seen[id] = true
		t.distinct++
	}
}

// visitors returns how many different people have come by the end of each of several equal spans.
func (l *visitLog) visitors(from, span, spans int) []int {
	people, counts := tally{seen: make([]bool, l.people)}, make([]int, spans)
	for i := range counts {
		for _, v := range l.between(from+i*span, from+(i+1)*span) {
			people.add(v.visitor)
		}
		counts[i] = people.distinct
	}
	return counts
}
