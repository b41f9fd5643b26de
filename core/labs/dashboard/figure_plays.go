package dashboard

import (
	"slices"

	"recount/core/lab"
)

// The small nights have five views and a slow query of one second, whatever the lab's parameters are.
const (
	smallPool = 3
	// slowStampMs lets the second view in before the first has written the date.
	slowStampMs = 300
	// eagerSeed has one view volunteer at an eagerness of 1, and more of them at 3.
	eagerSeed = 168
)

func smallNight(pool int) *night {
	return &night{pool: pool, refreshMs: 1000, arrivalsMs: []float64{0, 200, 400, 600, 1600}}
}

// script is the code beside a night, with its lines that run the slow query and show the figures.
type script struct {
	code          *lab.Listing
	compute, show int
}

// perform shows a night beside its code.
func (s script) perform(c *lab.Canvas, stepper string, n *night, by int) {
	pl := newPlay(n, policies[by], false)
	e := pl.show(c, stepper)
	switch {
	case e == nil || e.act == queues:
	case e.act == leaves || e.act == passes && !pl.views[e.view].computes:
		s.code.Running = s.show
	default:
		s.code.Running = s.compute
	}
	c.Conclude(pl.conclude())
}

// drawQueue has no cache: a view arrives every second, and holds a process for as long as its queries take.
func drawQueue(c *lab.Canvas) {
	seconds, pool := c.Knob("_queue_seconds", 1, 4, 3), c.Knob("_queue_pool", 1, 4, 2)
	n := &night{pool: pool, idle: true, pageMs: float64(1000 * seconds), arrivalsMs: []float64{0, 1000, 2000, 3000, 4000}}
	pl := newPlay(n, policies[byNoCache], false)
	pl.show(c, "_queue")
	c.Conclude(lab.BadIf(pl.queued > 0),
		lab.M(lab.Either(pl.queued > 0, "queue.grows", "queue.none"), "s", seconds, "slots", pool, "queued", pl.queued))
}

func drawRush(c *lab.Canvas) {
	n := smallNight(c.Knob("_rush_pool", 1, 4, smallPool))
	script{code: c.List(lab.M("code.rush"), false), compute: 2, show: 4}.perform(c, "_rush", n, byStampAfter)
}

func drawStamp(c *lab.Canvas) {
	n, by := smallNight(smallPool), byStampBefore
	if c.Switch("_stamp_undo") {
		by = byStampAfter
	}
	if c.Switch("_stamp_slow") {
		n.gapMs = slowStampMs
	}
	script{code: c.List(lab.M("code.stamp"), by == byStampBefore), compute: 3, show: 5}.perform(c, "_stamp", n, by)
}

func drawFlight(c *lab.Canvas) {
	drawCure(c, "flight", smallNight(c.Knob("_flight_pool", 1, 4, smallPool)), bySingleFlight)
}

func drawBackground(c *lab.Canvas) { drawCure(c, "background", smallNight(smallPool), byServeStale) }

// drawCure shows a policy that replaces the call to refresh, or with its switch the stampede that it cures.
func drawCure(c *lab.Canvas, id string, n *night, by int) {
	undone := c.Switch("_" + id + "_undo")
	s := script{code: c.List(lab.M("code."+id), !undone), compute: 3, show: 4}
	if undone {
		s.compute, by = 2, byStampAfter
	}
	s.perform(c, "_"+id, n, by)
}

func drawEarly(c *lab.Canvas) {
	n := smallNight(smallPool)
	n.seed, n.beta = eagerSeed, float64(c.Knob("_early_beta", 0, 3, 1))
	n.arrivalsMs = []float64{-1900, -1200, -500, 100, 500}
	script{code: c.List(lab.M("code.early"), true), compute: 3, show: 4}.perform(c, "_early", n, byEarlyRefresh)
}

// drawBroken is a night whose first refresh fails.
func drawBroken(c *lab.Canvas) {
	ids := []string{"single_flight", "serve_stale", "stamp_after", "stamp_before"}
	id := c.Choose("_broken_policy", ids, lab.RowLabel)
	n := smallNight(smallPool)
	n.arrivalsMs = []float64{0, 500, 1300, 1900, 2700}
	pl := newPlay(n, policies[slices.IndexFunc(policies[:], func(p policy) bool { return p.id == id })], true)
	pl.show(c, "_broken")
	c.Conclude(pl.conclude())
}
