package dashboard

import (
	"math"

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
	n.arrivalsMs = newArrivals(n.seed, 1000/v.Float("rate"), 1000*v.Float("window"))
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
	// slowestMs has the waits of the slowest 1% of the views, and of the next one.
	slowestMs             earliestFirst
	queued, stale, hidden int
}

// simulate runs the night. With failFirst, the first refresh takes its full time and then fails. watch may be nil.
func (n *night) simulate(p policy, failFirst bool, watch func(view)) *outcome {
	o := &outcome{
		cache:     cache{night: n, failFirst: failFirst, freshMs: never, stampedMs: never, dice: random.New(n.seed, diceStream)},
		slowestMs: make(earliestFirst, len(n.arrivalsMs)/100+1),
	}
	freeMs := make(earliestFirst, min(n.pool, len(n.arrivalsMs)))
	for i := range freeMs {
		freeMs[i] = -never
	}
	var v view
	for _, at := range n.arrivalsMs {
		start := max(at, freeMs[0])
		v = view{arrivedMs: at, startMs: start, readyMs: start}
		if !n.idle {
			p.serve(&o.cache, &v)
		}
		freeMs.replace(v.readyMs + n.pageMs)
		if waitMs := v.readyMs - at + n.pageMs; waitMs > o.slowestMs[0] {
			o.slowestMs.replace(waitMs)
		}
		o.queued += oneIf(start > at)
		o.stale += oneIf(v.stale)
		o.hidden += oneIf(v.hidden)
		if watch != nil {
			watch(v)
		}
	}
	return o
}

// p99Ms is the least time within which 99% of the views were answered.
func (o *outcome) p99Ms() float64 { return o.slowestMs[0] }

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (o *outcome) dbSeconds() float64 { return float64(o.recomputes) * o.refreshMs / 1000 }
