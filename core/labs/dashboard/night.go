package dashboard

import (
	"math"
	"slices"

	"recount/core/lab"
	"recount/core/random"
)

// Midnight is a discrete-event simulation. Views arrive at random and queue for a pool of processes. They are served
// in order, so each starts when it has arrived and a process is free, and start times never go backwards. That lets
// the cache's future be held as a few times, set by the views that came before. Times are in ms from midnight.

const never = math.MaxFloat64

type night struct {
	seed, pool        int
	arrivalsMs        []float64
	pageMs, refreshMs float64
	gapMs, beta       float64
	// idle means that nothing is cached, so that there is nothing to refresh.
	idle bool
}

func newNight(v lab.Values) *night {
	n := &night{seed: v.Int("seed"), pool: v.Int("pool"), gapMs: v.Float("gap_ms"), beta: v.Float("beta")}
	r, meanMs, windowMs := random.New(n.seed, 3), 1000/v.Float("rate"), 1000*v.Float("window")
	// One view comes on the stroke of midnight, so that even a quiet night has a refresh. The rest spread from it.
	spread := func(r *random.Rand, direction float64) {
		for at := float64(meanMs * r.Exponential()); at < windowMs; at += float64(meanMs * r.Exponential()) {
			n.arrivalsMs = append(n.arrivalsMs, direction*at)
		}
	}
	spread(r, -1)
	slices.Reverse(n.arrivalsMs)
	n.arrivalsMs = append(n.arrivalsMs, 0)
	spread(random.New(n.seed, 4), 1)
	return n
}

// view is one request for the page.
type view struct {
	arrivedMs, startMs float64
	// readyMs is when it has the cached figures in hand. The live queries follow.
	readyMs float64
	// computes means that it set off a refresh, whether or not it stayed for the result.
	computes bool
	// A stale view shows yesterday's figures after midnight; a hidden one has none to show.
	stale, hidden bool
}

// outcome is a night under one policy.
type outcome struct {
	cache
	// latenciesMs has an entry for each view.
	latenciesMs           []float64
	queued, stale, hidden int
}

// simulate runs the night. With failFirst, the first refresh takes its full time and then fails. watch may be nil.
func (n *night) simulate(p policy, failFirst bool, watch func(view)) *outcome {
	o := &outcome{
		cache:       cache{night: n, failFirst: failFirst, freshMs: never, stampedMs: never, dice: random.New(n.seed, 5)},
		latenciesMs: make([]float64, len(n.arrivalsMs)),
	}
	freeMs := make(earliestFirst, min(n.pool, len(n.arrivalsMs)))
	for i := range freeMs {
		freeMs[i] = -never
	}
	var v view
	for i, at := range n.arrivalsMs {
		start := max(at, freeMs[0])
		v = view{arrivedMs: at, startMs: start, readyMs: start}
		if !n.idle {
			p.serve(&o.cache, &v)
		}
		freeMs.replace(v.readyMs + n.pageMs)
		o.latenciesMs[i] = v.readyMs - at + n.pageMs
		o.queued += count(start > at)
		o.stale += count(v.stale)
		o.hidden += count(v.hidden)
		if watch != nil {
			watch(v)
		}
	}
	return o
}

// p99Ms is the least time within which 99% of the views were answered.
func (o *outcome) p99Ms() float64 {
	slowest := make(earliestFirst, len(o.latenciesMs)/100+1)
	for _, ms := range o.latenciesMs {
		if ms > slowest[0] {
			slowest.replace(ms)
		}
	}
	return slowest[0]
}

// earliestFirst is a binary heap of times, of a fixed size.
type earliestFirst []float64

// replace puts a time in the place of the earliest.
func (h earliestFirst) replace(ms float64) {
	at := 0
	for child := 1; child < len(h); at, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1] < h[child] {
			child++
		}
		if ms <= h[child] {
			break
		}
		h[at] = h[child]
	}
	h[at] = ms
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
