package topk

import (
	"math/bits"
	"slices"

	"recount/core/algo/topk"
	"recount/core/lab"
)

// drawPiles drops each order line on its product's pile, sorts the piles, and keeps the first k.
func drawPiles(c *lab.Canvas) {
	const unit, floor = 13, 196
	k := c.Knob("_piles_k", 0, eight+2, podium)
	lines := len(eightLines)
	step := c.Step("_piles", lines+2, lines+2)
	products := eightTotals()
	ranked := topk.BySort(products, eight, sellsBetter)
	best := topk.BySort(products, k, sellsBetter)
	if step > lines {
		products = ranked
	}
	queue, piles := rackOf(c, lines), rackOf(c, eight)
	c.Text(0, 8, lab.M("piles.lines"), lab.Muted)
	piled := topk.Totals[rune]{}
	for i, line := range eightLines {
		ticket := cardOf(line, lab.Muted)
		ticket.id, ticket.marked = "line"+lab.Number(i), i == step-1
		ticket.draw(c, queue.centre(i), 20, queue.width())
		if i >= step {
			continue
		}
		piled[line.Key] += line.Amount
		at := slices.IndexFunc(products, func(p sale) bool { return p.Key == line.Key })
		tone := lab.Accent
		if step == lines+2 {
			tone = keptTone(at < k)
		}
		y := float64(floor - unit*piled[line.Key])
		c.Rect(piles.centre(at)-piles.width()/2, y, piles.width(), float64(unit*line.Amount-1), tone).With(lab.Soft|lab.Outline).
			Named("block"+lab.Number(i)).From(queue.centre(i)-piles.centre(at), 20-y)
	}
	for at, product := range products {
		letter := string(product.Key)
		c.Text(piles.centre(at), floor+11, letter, lab.Ink).With(lab.Middle | lab.Thick).Named("letter" + letter)
		c.Text(piles.centre(at), float64(floor-unit*piled[product.Key]-8), piled[product.Key], lab.Ink).With(lab.Middle).Named("total" + letter)
	}
	switch {
	case step == 0:
		c.Say(lab.M("piles.start"))
	case step <= lines:
		c.Say(lab.M("piles.adds", "product", string(eightLines[step-1].Key), "amount", eightLines[step-1].Amount))
	case step == lines+1:
		c.Say(lab.M("piles.sorts"))
	default:
		x := max(1, min(c.Width-1, piles.pitch*float64(k)))
		c.Line(x, 62, x, floor+18, lab.Ink).With(lab.Dashed).Named("cut")
		c.Say(lab.M(lab.Either(k < eight, "piles.cuts", "piles.whole"), "size", k))
	}
	switch {
	case k == 0:
		c.Conclude(lab.Ink, lab.M("piles.empty"))
	case k < eight && ranked[k-1].Amount == ranked[k].Amount:
		c.Conclude(lab.Good, lab.M("piles.tie", "list", letters(best), "kept", string(ranked[k-1].Key), "left", string(ranked[k].Key)))
	default:
		c.Conclude(lab.Good, lab.M("piles.end", "list", letters(best)))
	}
}

func keptTone(kept bool) lab.Tone {
	if kept {
		return lab.Good
	}
	return lab.Muted
}

// drawThree lets the eight fall into a small heap, and out of it.
func drawThree(c *lab.Canvas) {
	const treeTop, levelHeight = 82, 46
	k := c.Knob("_three_k", 1, eight-1, podium)
	step := c.Step("_three", eight, eight)
	products, places := eightTotals(), rackOf(c, eight)
	h := topk.NewHeap(k, sellsBetter)
	h.Offer(products[:max(0, step-1)]...)
	said := lab.M("heap.start", "k", k)
	if step > 0 {
		said = offerAndTell(h, k, products[step-1], func(p sale) (string, int64) { return string(p.Key), p.Amount })
	}
	c.Say(said)

	slot := func(at int) lab.Point {
		level := bits.Len(uint(at+1)) - 1
		across := min(c.Width, 420)
		x := (c.Width-across)/2 + across*(float64(at+1-1<<level)+0.5)/float64(int(1)<<level)
		return lab.Point{X: x, Y: float64(treeTop + levelHeight*level)}
	}
	for at := range k {
		p := slot(at)
		if at > 0 {
			parent := slot((at - 1) / 2)
			c.Line(parent.X, parent.Y+cardHeight, p.X, p.Y, lab.Muted)
		}
		c.Rect(p.X-places.width()/2, p.Y, places.width(), cardHeight, lab.Muted).With(lab.Outline | lab.Dashed)
	}
	floor := slot(k-1).Y + cardHeight + 28
	c.Height = floor + cardHeight + 2
	c.Text(0, 8, lab.M("three.waiting"), lab.Muted)
	c.Text(c.Width/2, treeTop-10, lab.M("heap.root"), lab.Muted).With(lab.Middle)
	c.Text(0, floor-11, lab.M("three.dropped"), lab.Muted)
	for i, product := range products {
		c.Rect(places.centre(i)-places.width()/2, 20, places.width(), cardHeight, lab.Faint).With(lab.Outline | lab.Dashed)
		at := slices.Index(h.Items(), product)
		p, shown := lab.Point{X: places.centre(i), Y: floor}, cardOf(product, keptTone(at >= 0))
		switch {
		case i >= step:
			p.Y, shown.tone = 20, lab.Accent
		case at >= 0:
			p = slot(at)
		}
		shown.marked = i == step-1
		shown.draw(c, p.X, p.Y, places.width())
	}
	c.Conclude(lab.Good, lab.M("three.end", "size", k, "list", letters(topk.ByHeap(products, k, sellsBetter))))
}

// A split is one round of quickselect.
type split struct {
	pivot         sale
	ahead, behind []sale
	// first is the place at which the products in play begin.
	first, size int
}

// splits watches quickselect through its callbacks: it picks a pivot among n, and then compares the others with it.
func splits(products []sale, k int, pick func(int) int) (rounds []*split, best []sale) {
	var round *split
	best = topk.ByQuickselect(products, k, func(a, b sale) bool {
		wins := sellsBetter(a, b)
		switch {
		case round == nil || len(round.ahead)+len(round.behind) == round.size-1: // the last sorting
		case wins:
			round.pivot, round.ahead = b, append(round.ahead, a)
		default:
			round.pivot, round.behind = b, append(round.behind, a)
		}
		return wins
	}, func(n int) int {
		next := &split{size: n}
		if round != nil {
			next.first = round.first
			if place := round.first + len(round.ahead); place < k {
				next.first = place + 1
			}
		}
		round = next
		rounds = append(rounds, round)
		return pick(n)
	})
	return rounds, best
}

// drawPivots gives each round of quickselect a row, which holds only the products that are still in play.
func drawPivots(c *lab.Canvas, pick func(int) int) {
	const top, pitch = 20, cardHeight + 8
	k := c.Knob("_pivots_k", 1, eight-1, podium)
	products, places := eightTotals(), rackOf(c, eight)
	rounds, best := splits(products, k, pick)
	step := c.Step("_pivots", len(rounds)+1, len(rounds)+1)
	c.Height = float64(top + pitch*(len(rounds)+2))
	x := places.pitch * float64(k)
	c.Line(x, top-4, x, c.Height-4, lab.Ink).With(lab.Dashed).Named("cut")
	c.Text(min(max(x, 40), c.Width-40), 7, lab.M("pivots.cut", "size", k), lab.Muted).With(lab.Middle).Named("cutLabel")
	last := map[sale]lab.Point{}
	put := func(product sale, row, place int, tone lab.Tone) {
		shown, p := cardOf(product, tone), lab.Point{X: places.centre(place), Y: float64(top + pitch*row)}
		shown.id, shown.entry, shown.marked = shown.id+lab.Number(row), last[product], tone == lab.Accent
		shown.draw(c, p.X, p.Y, places.width())
		last[product] = p
	}
	for place, product := range products {
		put(product, 0, place, lab.Muted)
	}
	said := lab.M("pivots.start")
	for i, round := range rounds[:min(step, len(rounds))] {
		for place, product := range slices.Concat(round.ahead, []sale{round.pivot}, round.behind) {
			tone := lab.Muted
			if product == round.pivot {
				tone = lab.Accent
			}
			put(product, i+1, round.first+place, tone)
		}
		said = lab.M("pivots.splits", "pivot", string(round.pivot.Key), "ahead", len(round.ahead), "behind", len(round.behind))
	}
	if step > len(rounds) {
		for place, product := range best {
			put(product, step, place, lab.Good)
		}
		said = lab.M("pivots.sorts")
	}
	c.Say(said)
	c.Conclude(lab.Good, lab.M("pivots.end", "rounds", len(rounds), "list", letters(best)))
}

// drawBuckets drops the eight into a bucket for each total, and takes the best from the far end.
func drawBuckets(c *lab.Canvas) {
	const floor, wall, answerTop = 146, 9, 190
	pack := c.Knob("_buckets_pack", 1, 10, 1)
	step := c.Step("_buckets", podium+1, podium+1)
	products := eightTotals()
	highest := 0
	for i := range products {
		products[i].Amount *= int64(pack)
		highest = max(highest, int(products[i].Amount))
	}
	best := topk.ByBuckets(products, podium, sellsBetter, func(p sale) int { return int(p.Amount) }, highest)
	places := rackOf(c, highest/pack+1)
	x := func(total int) float64 { return places.centre(0) + places.pitch*float64(total)/float64(pack) }
	half := places.pitch / float64(pack) / 2
	var walls []lab.Point
	for total := 0; total <= highest; total++ {
		left, right := max(1, x(total)-half), min(c.Width-1, x(total)+half)
		walls = append(walls, lab.Point{X: left, Y: floor - wall}, lab.Point{X: left, Y: floor}, lab.Point{X: right, Y: floor}, lab.Point{X: right, Y: floor - wall})
		if total%pack == 0 {
			c.Text(x(total), floor+11, total, lab.Muted).With(lab.Middle)
		}
	}
	c.Path(walls, lab.Muted)
	c.Height = answerTop + cardHeight + 2
	c.Text(0, 8, lab.M("three.waiting"), lab.Muted)
	c.Text(0, answerTop-10, lab.M("buckets.answer"), lab.Muted)
	filled := map[int64]int{}
	for i, product := range products {
		place := slices.Index(best, product)
		taken := place >= 0 && place < step-1
		p := lab.Point{X: x(int(product.Amount)), Y: float64(floor - wall + 2 - (cardHeight+3)*(filled[product.Amount]+1))}
		filled[product.Amount]++
		if step == 0 {
			p = lab.Point{X: places.centre(i), Y: 20}
		} else {
			c.Rect(places.centre(i)-places.width()/2, 20, places.width(), cardHeight, lab.Faint).With(lab.Outline | lab.Dashed)
		}
		cardOf(product, keptTone(taken)).draw(c, p.X, p.Y, places.width())
		if taken {
			copied := cardOf(product, lab.Good)
			copied.id, copied.entry = "place"+lab.Number(place), p
			copied.draw(c, places.centre(place), answerTop, places.width())
		}
	}
	switch step {
	case 0:
		c.Say(lab.M("buckets.start"))
	case 1:
		c.Say(lab.M("buckets.drops"))
	default:
		c.Say(lab.M("buckets.takes", "product", string(best[step-2].Key), "total", best[step-2].Amount))
	}
	c.Conclude(lab.Ink, lab.M("buckets.end", "all", eight, "slots", highest+1, "empty", highest+1-len(filled)))
}
