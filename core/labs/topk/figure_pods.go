package topk

import (
	"math"
	"slices"
	"sync"

	"recount/core/lab"
)

const (
	rowHeight = 18
	// The picture shows this many places above the cut, and below it.
	rowsAbove, rowsBelow = 10, 2
	mostPodsShown        = 8
)

// podsPicture shows each pod's ranking with the cut after place k, beside the true ranking.
type podsPicture struct {
	*model
	c      *lab.Canvas
	pods   [][]entry
	merged gathering
	list   []listing
	lost   []entry
	// followed is the product that is picked out everywhere, and tone its colour.
	followed entry
	tone     lab.Tone
}

func (m *model) podsFigure(pods [][]entry, merged gathering, list []listing, lost []entry) func(*lab.Canvas) {
	ranked := sync.OnceValue(func() (lists [][]entry) {
		for _, totals := range pods[:min(len(pods), mostPodsShown)] {
			lists = append(lists, m.best(totals, m.k+rowsBelow))
		}
		return lists
	})
	return func(c *lab.Canvas) {
		p := &podsPicture{model: m, c: c, pods: pods, merged: merged, list: list[:min(m.k, rowsAbove+rowsBelow)], lost: lost, tone: lab.Accent}
		listed := m.top[:min(m.k, rowsAbove+rowsBelow)]
		// The best product that was lost comes first, and so is followed until the learner picks another.
		choices := slices.Concat(lost[:min(1, len(lost))], listed)
		for _, l := range p.list {
			choices = append(choices, m.totals[l.product])
		}
		if m.k == 0 {
			choices = []entry{m.leader}
		}
		p.followed = m.choose(c, "_product", choices)
		if slices.Contains(lost, p.followed) {
			p.tone = lab.Bad
		}
		var bottom float64
		if c.Narrow() {
			bottom = p.drawTruth(0, p.drawPods(c.Width, ranked())+20, listed)
		} else {
			bottom = max(p.drawPods(c.Width*0.64, ranked()), p.drawTruth(c.Width*0.64+24, 0, listed))
		}
		p.drawMerged(bottom + 12)
		p.say()
	}
}

// drawPods returns the height below them.
func (p *podsPicture) drawPods(width float64, lists [][]entry) float64 {
	c := p.c
	longest := 0
	most := int64(1)
	lists = lists[:min(len(lists), max(1, int(width-30)/54))]
	for _, list := range lists {
		longest = max(longest, len(list))
		if len(list) > 0 {
			most = max(most, list[0].total)
		}
	}
	cut := p.k
	if longest <= cut { // everything is sent, so the top of the lists says more than their ends
		longest = min(longest, rowsAbove)
		cut = longest
	}
	first := max(0, cut-rowsAbove)
	left := c.TextWidth(cut+rowsBelow) + 8
	column := min((width-left)/float64(len(lists)), 150)
	cutY := float64(20 + (cut-first)*rowHeight)
	rowY := func(rank int) float64 {
		if rank >= cut {
			return cutY + float64(22+(rank-cut)*rowHeight)
		}
		return float64(20 + (rank-first)*rowHeight)
	}
	for rank := first; rank < longest; rank++ {
		c.Text(left-6, rowY(rank)+8, rank+1, lab.Muted).With(lab.End)
	}
	bottom := rowY(max(cut, longest)) + 4
	for pod, list := range lists {
		x := left + float64(float64(pod)*column)
		c.Text(x, 8, lab.M("pods.pod", "n", pod+1), lab.Muted)
		for rank := first; rank < min(len(list), longest); rank++ {
			e := list[rank]
			tone, ink := lab.Good, lab.Ink
			if rank >= cut {
				tone, ink = lab.Muted, lab.Muted
			}
			label := p.fit(c, e, column-8)
			if e.product == p.followed.product {
				c.Rect(x, rowY(rank), column-5, rowHeight-2, p.tone)
				embolden(c, c.Text(x+4, rowY(rank)+8, label, lab.Ink).With(lab.Paper), column-8)
				continue
			}
			c.Rect(x, rowY(rank), (column-5)*share(e.total, most), rowHeight-2, tone).With(lab.Soft)
			c.Text(x+4, rowY(rank)+8, label, ink)
		}
		c.Text(x+4, bottom+24, fitTotal(c, find(p.pods[pod], p.followed).total, column-4), p.tone).With(lab.Thick)
	}
	if cut == p.k {
		c.Line(0, cutY+2, width, cutY+2, lab.Ink).With(lab.Dashed)
		c.Text(width, cutY+12, lab.M("pods.cut"), lab.Ink).With(lab.End)
	}
	c.Text(left, bottom+8, lab.M("pods.sold", "product", p.fit(c, p.followed, 90)), lab.Muted)
	if len(lists) < len(p.pods) {
		c.Text(left, bottom+40, lab.M("pods.more", "n", len(p.pods)-len(lists)), lab.Muted)
		bottom += 16
	}
	return bottom + 32
}

// drawTruth draws the true totals, filled as far as the pods reported them, and returns the height below them.
func (p *podsPicture) drawTruth(x, y float64, listed []entry) float64 {
	const height = 21
	c := p.c
	c.Text(x, y+8, lab.M("pods.truth", "k", p.k), lab.Ink).With(lab.Thick)
	y += 20
	names := 0.0
	for _, e := range listed {
		names = max(names, c.TextWidth(p.fit(c, e, 110)))
	}
	for _, e := range listed {
		left := x + names + 24
		tone := lab.Good
		room := max(10, c.Width-left-c.TextWidth(listed[0].total)-8)
		if slices.Contains(p.lost, e) {
			tone = lab.Bad
			c.Cross(left-10, y+9, 4, tone).With(lab.Thick)
		}
		name := c.Text(x+4, y+9, p.fit(c, e, names), lab.Ink)
		if e == p.followed {
			embolden(c, name, names+10).Tone = p.tone
		}
		length := room * share(e.total, listed[0].total)
		c.Rect(left, y+2, length, 14, tone).With(lab.Outline | lab.Soft)
		c.Rect(left, y+2, room*share(find(p.merged.sums, e).total, listed[0].total), 14, tone)
		c.Text(left+length+5, y+9, e.total, lab.Ink)
		y += height
	}
	if len(listed) > 0 {
		legend := []lab.Key{{Label: lab.M("pods.reported")}, {Label: lab.M("pods.unreported"), Style: lab.Outline | lab.Soft}}
		for _, key := range legend {
			c.Rect(x+4, y+8, 16, 11, lab.Muted).With(key.Style)
			c.Text(x+26, y+14, key.Label, lab.Muted)
			y += rowHeight
		}
	}
	return y + 4
}

// drawMerged draws the list that the merge returns: a tile a place, with the total that was reported.
func (p *podsPicture) drawMerged(y float64) {
	const height, gap = 34, 4
	if len(p.list) == 0 {
		return
	}
	c := p.c
	c.Text(0, y+8, lab.M("pods.merged"), lab.Ink).With(lab.Thick)
	least := 56.0
	if !p.ids.numeric {
		least = 100
	}
	lines := int(math.Ceil(float64(len(p.list)) / math.Floor(c.Width/least)))
	columns := (len(p.list) + lines - 1) / lines
	pitch := min(c.Width/float64(columns), 150)
	width := pitch - gap
	intruded := false
	for i, l := range p.list {
		x, top := 1+float64(float64(i%columns)*pitch), y+float64(20+i/columns*(height+gap))
		tile := c.Rect(x, top, width, height, lab.Good).With(lab.Soft)
		name := c.Text(x+width/2, top+10, p.fit(c, l.entry, width-4), lab.Ink).With(lab.Middle)
		c.Text(x+width/2, top+25, fitTotal(c, l.total, width), lab.Muted).With(lab.Middle)
		if l.intruder {
			tile.With(lab.Outline | lab.Dashed | lab.Thick).Tone = lab.Warn
			intruded = true
		}
		if l.product == p.followed.product {
			embolden(c, name, width).Tone = p.tone
		}
	}
	if intruded {
		c.Legend(y+float64(24+lines*(height+gap)), lab.Key{Label: lab.M("pods.intruder", "k", p.k), Tone: lab.Warn, Style: lab.Soft | lab.Outline | lab.Dashed | lab.Thick})
	}
}

func (p *podsPicture) say() {
	selling, sending := 0, 0
	for _, totals := range p.pods {
		if e := find(totals, p.followed); e.product >= 0 {
			selling++
			if p.place(totals, e) <= p.k {
				sending++
			}
		}
	}
	p.c.Say(lab.M("pods.story", "product", p.name(p.followed), "total", p.followed.total, "selling", selling, "sending", sending,
		"seen", find(p.merged.sums, p.followed).total))
	if len(p.list) < p.k {
		p.c.Say(lab.M("pods.deeper", "shown", len(p.list), "k", p.k))
	}
}
