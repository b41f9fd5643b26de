package topk

import (
	"math/bits"
	"slices"

	"recount/core/algo/topk"
	"recount/core/lab"
)

// mostSteps is how many products the stepper offers to the heap.
const mostSteps = 1000

// drawHeap replays the heap up to one product, and draws it as a tree under the queue of products.
func (m *model) drawHeap(c *lab.Canvas) {
	const boxHeight, levelHeight, treeTop = 34, 52, 100
	last := min(len(m.totals), mostSteps)
	step := c.Step("_step", last, min(last, m.k+1))
	comparisons := 0
	h := topk.NewHeap(m.k, m.ids.ranking(&comparisons))
	h.Offer(m.totals[:max(0, step-1)]...)
	earlier := comparisons
	offered := entry{product: -1}
	said := lab.M("heap.start", "k", m.k)
	if step > 0 {
		offered = m.totals[step-1]
		said = offerAndTell(h, m.k, offered, func(e entry) (string, int64) { return m.name(e), e.total })
	}
	c.Say(said)
	c.Say(lab.M("heap.count", "now", comparisons-earlier, "all", comparisons, "step", step, "products", len(m.totals)))

	box := func(centre, y, width float64, e entry, tone lab.Tone, style lab.Style) {
		name := lab.Number(int(e.product))
		if y < treeTop && e == offered && slices.Contains(h.Items(), e) {
			name = "offered" + name // the product itself has gone into the tree
		}
		c.Rect(centre-width/2, y, width, boxHeight, tone).With(style).Named("box" + name)
		c.Text(centre, y+10, m.fit(c, e, width-2), lab.Muted).With(lab.Middle).Named("name" + name)
		total := c.Text(centre, y+25, fitTotal(c, e.total, width), lab.Ink).With(lab.Middle).Named("total" + name)
		embolden(c, total, width)
	}
	wide := min(max(56, c.TextWidth(m.best(m.totals[:last], 1)[0].total)+8), 130)
	if !m.ids.numeric {
		wide = max(wide, 100)
	}
	c.Text(0, 8, lab.M("heap.queue"), lab.Muted)
	for i, x := max(0, step-1), wide/2; i < last && x+wide/2 <= c.Width; i, x = i+1, x+wide+6 {
		if i == step-1 {
			box(x, 20, wide, offered, lab.Accent, lab.Soft|lab.Outline|lab.Thick)
		} else {
			box(x, 20, wide, m.totals[i], lab.Muted, lab.Outline|lab.Dashed)
		}
	}

	c.Text(c.Width/2, treeTop-12, lab.M("heap.root"), lab.Muted).With(lab.Middle)
	centre := func(at int) (x, room float64) {
		row := 1 << (bits.Len(uint(at+1)) - 1)
		room = c.Width / float64(row)
		return room * (float64(at+1-row) + 0.5), room
	}
	shown := min(m.k, 15)
	for at := range shown {
		x, room := centre(at)
		y := float64(treeTop + levelHeight*(bits.Len(uint(at+1))-1))
		width := min(wide, room-3)
		if at > 0 {
			parent, _ := centre((at - 1) / 2)
			c.Line(parent, y-levelHeight+boxHeight, x, y, lab.Muted)
		}
		switch {
		case at >= len(h.Items()):
			c.Rect(x-width/2, y, width, boxHeight, lab.Muted).With(lab.Outline | lab.Dashed)
		case h.Items()[at] == offered:
			box(x, y, width, offered, lab.Accent, lab.Soft|lab.Outline|lab.Thick)
		default:
			box(x, y, width, h.Items()[at], lab.Good, lab.Soft)
		}
	}
	if last < len(m.totals) {
		c.Say(lab.M("heap.first", "steps", last))
	}
	if shown < m.k {
		c.Say(lab.M("heap.deeper", "shown", shown, "k", m.k))
	}
}

// offerAndTell offers a product to the heap, and says what became of it.
func offerAndTell[T comparable](h *topk.Heap[T], k int, offered T, describe func(T) (name string, total int64)) lab.Msg {
	root := offered
	if k > 0 && len(h.Items()) == k {
		root = h.Items()[0]
	}
	h.Offer(offered)
	var key string
	switch {
	case k == 0:
		key = "heap.none"
	case root == offered:
		key = "heap.room"
	case slices.Contains(h.Items(), offered):
		key = "heap.replaces"
	default:
		key = "heap.loses"
	}
	name, total := describe(offered)
	rootName, least := describe(root)
	if root != offered && least == total {
		key += ".tie"
	}
	return lab.M(key, "product", name, "total", total, "root", rootName, "least", least)
}
