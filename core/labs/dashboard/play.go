package dashboard

import (
	"cmp"
	"slices"

	"recount/core/lab"
)

// A play is a night with so few views that each has a letter, told one event at a time.
type play struct {
	*outcome
	views  []view
	events []event
}

// act is what a view does in an event.
type act int

const (
	queues     act = iota
	works          // on its live queries, where nothing is cached
	computes       // runs the slow query
	waits          // for another view's
	passes         // is answered as soon as it has a process
	leaves         // is answered, and gives its process back
	refreshEnd     // of one that the view left running in the background
)

type event struct {
	atMs float64
	view int
	act  act
}

func newPlay(n *night, p policy, failFirst bool) *play {
	pl := &play{}
	pl.outcome = n.simulate(p, failFirst, func(v view) { pl.views = append(pl.views, v) })
	for i, v := range pl.views {
		add := func(atMs float64, a act) { pl.events = append(pl.events, event{atMs, i, a}) }
		if v.startMs > v.arrivedMs {
			add(v.arrivedMs, queues)
		}
		first := pl.firstAct(v)
		add(v.startMs, first)
		switch {
		case first != passes:
			add(pl.doneMs(v), leaves)
		case v.computes:
			add(v.startMs+n.refreshMs, refreshEnd)
		}
	}
	// At one instant the earlier view goes first, so a process is given back before it is taken.
	slices.SortStableFunc(pl.events, func(a, b event) int { return cmp.Compare(a.atMs, b.atMs) })
	return pl
}

func (pl *play) doneMs(v view) float64 { return v.readyMs + pl.pageMs }

// firstAct is what a view does once it has a process.
func (pl *play) firstAct(v view) act {
	switch {
	case pl.doneMs(v) == v.startMs:
		return passes
	case pl.idle:
		return works
	case v.computes:
		return computes
	}
	return waits
}

func letter(view int) string { return string(rune('A' + view)) }

func (pl *play) waitedS(v view) lab.Fixed { return lab.F((pl.doneMs(v)-v.arrivedMs)/1000, 1) }

// tell puts an event into words.
func (pl *play) tell(e event) lab.Msg {
	v := pl.views[e.view]
	return lab.M("play."+pl.wording(e, v), "name", letter(e.view), "s", pl.waitedS(v))
}

func (pl *play) wording(e event, v view) string {
	switch e.act {
	case queues:
		return "queues"
	case works:
		return "works"
	case waits:
		return "waits"
	case refreshEnd:
		return lab.Either(v.startMs+pl.refreshMs < pl.freshMs, "refresh_fails", "refresh_ends")
	case leaves:
		return lab.Either(v.hidden, "fails", "leaves")
	case computes:
		return pl.whyComputes(e.view)
	}
	switch {
	case v.computes:
		return "starts_refresh"
	case v.stale:
		return lab.Either(v.startMs >= pl.stampedMs, "believes", "takes_old")
	case v.startMs < min(0, pl.freshMs):
		return "declines"
	}
	return "finds_new"
}

func (pl *play) whyComputes(i int) string {
	startMs := pl.views[i].startMs
	switch {
	case startMs < 0:
		return "volunteers"
	case slices.ContainsFunc(pl.views[:i], func(v view) bool { return v.computes && v.readyMs > startMs }):
		return "computes_too"
	case pl.stampedMs != never:
		return lab.Either(pl.gapMs > 0, "stamps_slowly", "stamps")
	}
	return "computes"
}

// conclude counts what the night cost.
func (pl *play) conclude() (lab.Tone, lab.Msg) {
	tone, key := lab.Good, "play.end.clean"
	switch {
	case pl.stuck():
		tone, key = lab.Bad, "play.end.stuck"
	case pl.failFirst:
		tone, key = lab.Ink, "play.end.recovers"
	case pl.recomputes > 1:
		tone, key = lab.Bad, "play.end.repeated"
	case pl.stale > 0:
		tone, key = lab.Warn, "play.end.stale"
	case pl.queued > 0:
		tone, key = lab.Warn, "play.end.queued"
	}
	return tone, lab.M(key, "runs", pl.recomputes, "queued", pl.queued, "stale", pl.stale)
}
