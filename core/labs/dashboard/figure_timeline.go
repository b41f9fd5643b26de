package dashboard

import (
	"slices"

	"recount/core/lab"
)

const mostLines = 70

// drawTimeline gives each view around the first refresh a line, from its arrival to its answer.
func (m *model) drawTimeline(c *lab.Canvas) {
	// The stampede comes first, since it is what the other policies set out to cure.
	offered := slices.Concat(policies[byStampAfter:], policies[:byStampAfter])
	var ids []string
	for _, p := range offered {
		ids = append(ids, p.id)
	}
	id := c.Choose("_policy", ids, lab.RowLabel)
	n := m.night
	views := make([]view, 0, len(n.arrivalsMs))
	o := n.simulate(offered[slices.Index(ids, id)], m.refreshFails(), func(v view) { views = append(views, v) })
	allRefreshes := o.recomputes <= mostLines/2
	shown, every := n.excerpt(views, id != "no_cache", allRefreshes)

	fromMs, toMs := min(shown[0].arrivedMs, -100), max(n.refreshMs, 500)
	for _, v := range shown {
		toMs = max(toMs, v.readyMs+n.pageMs)
	}
	top := c.Legend(0,
		lab.Key{Label: lab.M("timeline.quick"), Tone: lab.Good},
		lab.Key{Label: lab.M("timeline.computing"), Tone: lab.Bad},
		lab.Key{Label: lab.M("timeline.waiting"), Tone: lab.Accent, Style: lab.Soft | lab.Outline},
		lab.Key{Label: lab.M("timeline.queued"), Tone: lab.Muted, Line: true},
		lab.Key{Label: lab.M("timeline.stale"), Tone: lab.Warn, Style: lab.Outline})
	// The vertical axis is only the order of arrival: its range holds no whole number, and so gets no ticks.
	p := c.Plot(top, 240, lab.Axis{Title: lab.M("timeline.seconds"), Min: fromMs / 1000, Max: toMs / 990},
		lab.Axis{Title: lab.M("timeline.order"), Min: 0.25, Max: 0.75, Whole: true})
	x := func(ms float64) float64 { return p.X(ms / 1000) }
	c.Line(x(0), p.Top-6, x(0), p.Bottom, lab.Ink).With(lab.Dashed)
	pitch := min(16, (p.Bottom-p.Top-4)/float64(len(shown)))
	for i, v := range shown {
		y := p.Top + (float64(i)+0.5)*pitch
		thickness := min(pitch-1, 8)
		bar := func(fromMs, toMs float64, tone lab.Tone) *lab.Shape {
			return c.Rect(x(fromMs), y-thickness/2, max(x(toMs)-x(fromMs), 4), thickness, tone)
		}
		if v.startMs > v.arrivedMs {
			c.Line(x(v.arrivedMs), y, x(v.startMs), y, lab.Muted)
		}
		switch {
		case v.computes: // a refresh in the background outlasts its view
			bar(v.startMs, min(toMs, max(v.readyMs, v.startMs+n.refreshMs)), lab.Bad)
		case v.readyMs > v.startMs:
			bar(v.startMs, v.readyMs, lab.Accent).With(lab.Soft | lab.Outline)
		}
		switch {
		case v.hidden:
			c.Cross(x(v.readyMs)+5, y, 3, lab.Ink)
		case v.stale:
			bar(v.readyMs, v.readyMs+n.pageMs, lab.Warn).With(lab.Outline)
		default:
			bar(v.readyMs, v.readyMs+n.pageMs, lab.Good)
		}
	}
	c.Say(o.say("timeline.say"))
	if m.loadPct(m.cached, m.midnightRate) >= 100 {
		c.Say(lab.M("timeline.overloaded"))
	}
	if o.hidden > 0 {
		c.Say(o.say("timeline.hidden"))
	}
	if every > 1 && allRefreshes {
		c.Say(lab.M("timeline.sampled_rest", "every", every))
	} else if every > 1 {
		c.Say(lab.M("timeline.sampled", "every", every))
	}
}

// excerpt picks the views from just before midnight, or before an earlier refresh, until the dust has settled.
// Where they are too many it takes one in every so many, the first to refresh among them,
// and with allRefreshes every other that does.
func (n *night) excerpt(views []view, fromFirstRefresh, allRefreshes bool) (shown []view, every int) {
	anchor := 0
	for views[anchor].arrivedMs < 0 && (!fromFirstRefresh || !views[anchor].computes) {
		anchor++
	}
	spanMs := max(n.refreshMs, 500)
	first, last := anchor, anchor
	for first > 0 && views[first-1].arrivedMs > views[anchor].arrivedMs-spanMs/2 {
		first--
	}
	for last+1 < len(views) && views[last+1].arrivedMs < 2*spanMs {
		last++
	}
	every = (last-first)/mostLines + 1
	for i := first; i <= last; i++ {
		if (i-anchor)%every == 0 || allRefreshes && views[i].computes {
			shown = append(shown, views[i])
		}
	}
	return shown, every
}
