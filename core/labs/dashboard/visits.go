package dashboard

import "sort"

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
	people := tally{seen: make([]bool, l.people)}
	counts := make([]int, spans)
	for i := range counts {
		for _, v := range l.between(from+i*span, from+(i+1)*span) {
			people.add(v.visitor)
		}
		counts[i] = people.distinct
	}
	return counts
}
