package dashboard

import "recount/core/random"

// The register is the table of every counter ever issued. A counter's number gives its day of issue, since numbers
// go out in order at a steady pace, so all that is stored is how long ago it last recorded a visit.
// That takes 15 bits. Four counters share a word, and are made and counted four at a time.

const (
	// Today is 1 July of thisYear. Days count from it, and there are no leap years.
	thisYear, dayOfYear = 2026, 181
	// The first counter was issued on 18 November.
	foundedDayOfYear = 321

	// Idle days count back from horizon, a day after any that the lab shows, so they are never negative.
	horizon = 2

	// lanes has a 1 in each counter's 16 bits of a word.
	lanes = 0x0001_0001_0001_0001
)

type register struct {
	issued, foundedDay int
	idle               []uint64
}

// newRegister issues the counters, each last used on some day between its issue and the start of the log.
func newRegister(r random.Rand, issued, since int) *register {
	g := &register{issued: issued, foundedDay: (since-thisYear)*365 + foundedDayOfYear - dayOfYear, idle: make([]uint64, (issued+3)/4)}
	const (
		batch     = 16 // words, which share the age of their youngest counter
		alternate = 0x0000_ffff_0000_ffff
		leastIdle = (horizon - firstLogDay + 1) * lanes
	)
	for from := 0; from < len(g.idle); from += batch {
		words := g.idle[from:min(from+batch, len(g.idle))]
		days := uint64(firstLogDay - g.issuedDay(min(4*(from+batch), issued)-1))
		for i := range words {
			// Each lane's 16 random bits are scaled to [0, days). A product needs 32 bits, so the lanes take turns.
			bits := r.Uint64()
			even := ((bits & alternate) * days) >> 16 & alternate
			odd := ((bits >> 16 & alternate) * days) &^ alternate
			words[i] = leastIdle + (even | odd)
		}
	}
	for spare := issued; spare < 4*len(g.idle); spare++ {
		g.touch(spare, horizon-0x7fff) // older than any question
	}
	return g
}

func (g *register) issuedDay(counter int) int {
	return g.foundedDay + counter*(firstLogDay-g.foundedDay)/g.issued
}

func (g *register) lastDay(counter int) int {
	return horizon - int(uint16(g.idle[counter>>2]>>(counter&3*16)))
}

func (g *register) touch(counter, day int) {
	shift := counter & 3 * 16
	g.idle[counter>>2] = g.idle[counter>>2]&^(0xffff<<shift) | uint64(horizon-day)<<shift
}

// usedSince counts the counters last used on that day or later.
func (g *register) usedSince(day int) int {
	// A lane keeps its top bit through the subtraction only if its idle days are within the limit.
	limit := uint64(0x8000+horizon-day) * lanes
	var used uint64
	for _, word := range g.idle {
		within := (limit - word) >> 15 & lanes
		used += within * lanes >> 48 // the product sums the four lanes in the top one
	}
	return int(used)
}

// oldestYear needs no scan: the lowest number is the oldest counter.
func (g *register) oldestYear() int { return (thisYear*365 + dayOfYear + g.issuedDay(0)) / 365 }
