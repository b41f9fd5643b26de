package topk

import (
	"math/bits"
	"slices"

	"recount/core/algo/topk"
	"recount/core/lab"
)

// sharingSalt makes the first sketch that the reader sees promote a product that sold little.
const sharingSalt = 987

// sharers returns, for each row of a sketch, the sets of products that share a counter. Product i is bit i.
// A sketch in which each product adds just its own bit spells them out.
func sharers(width, depth int) [][]int64 {
	probe := topk.NewCountMin(width, depth, sharingSalt)
	for product := range uint32(eight) {
		probe.Add(product, 1<<product)
	}
	rows := make([][]int64, depth)
	for row := range rows {
		for product := range uint32(eight) {
			if set := probe.Counter(row, product); !slices.Contains(rows[row], set) {
				rows[row] = append(rows[row], set)
			}
		}
	}
	return rows
}

// drawSharing adds the eight to a small sketch, and then reads them back.
func drawSharing(c *lab.Canvas) {
	const top, pitch, letterWidth = 80, 50, 11
	width, depth := c.Knob("_sharing_width", 2, eight, 4), c.Knob("_sharing_depth", 1, 3, 1)
	step := c.Step("_sharing", eight+1, eight+1)
	products, places, cells := eightTotals(), rackOf(c, eight), rackOf(c, width)
	added := min(step, eight)
	sketchOf := func(count int) *topk.CountMin {
		s := topk.NewCountMin(width, depth, sharingSalt)
		for i, product := range products[:count] {
			s.Add(uint32(i), product.Amount)
		}
		return s
	}
	now, final := sketchOf(added), sketchOf(eight)
	excess := func(i int) int64 { return final.Estimate(uint32(i)) - products[i].Amount }
	worst := 0
	for i := range products {
		if excess(i) > excess(worst) {
			worst = i
		}
	}
	followed := step - 1
	if step > eight {
		followed = worst
	}

	c.Text(0, 8, lab.M("sharing.sold"), lab.Muted)
	c.Text(0, top-9, lab.M("sharing.counters"), lab.Muted)
	perLine := int(cells.pitch-6) / letterWidth
	for row, sets := range sharers(width, depth) {
		y := float64(top + pitch*row)
		for column := range width {
			x := cells.centre(column)
			box := c.Rect(x-cells.pitch/2+1, y, cells.pitch-3, pitch-4, lab.Muted).With(lab.Outline)
			count := c.Text(x, y+11, 0, lab.Ink).With(lab.Middle | lab.Thick)
			if column >= len(sets) {
				continue
			}
			set := uint(sets[column])
			count.Value = now.Counter(row, uint32(bits.TrailingZeros(set)))
			if followed >= 0 && set>>followed&1 == 1 {
				box.With(lab.Soft | lab.Thick).Tone = lab.Accent
			}
			left, n := x-float64(letterWidth*(min(bits.OnesCount(set), perLine)-1))/2, 0
			for i, product := range products[:added] {
				if set>>i&1 == 1 {
					at := lab.Point{X: left + float64(letterWidth*(n%perLine)), Y: y + float64(26+12*(n/perLine))}
					c.Text(at.X, at.Y, string(product.Key), lab.Ink).With(lab.Middle).
						Named("in"+string(product.Key)+lab.Number(row)).From(places.centre(i)-at.X, 30-at.Y)
					n++
				}
			}
		}
	}
	readTop := float64(top + pitch*depth + 23)
	c.Height = readTop + cardHeight + 2
	c.Text(0, readTop-10, lab.M("sharing.read"), lab.Muted)
	for i, product := range products {
		sold := cardOf(product, lab.Muted)
		sold.marked = i == followed
		sold.draw(c, places.centre(i), 18, places.width())
		if step > eight {
			card{id: "read" + sold.id, name: sold.name, number: final.Estimate(uint32(i)), tone: lab.BadIf(excess(i) > 0), marked: excess(i) > 0}.
				draw(c, places.centre(i), readTop, places.width())
		}
	}
	switch {
	case step == 0:
		c.Say(lab.M("sharing.start"))
	case step <= eight:
		c.Say(lab.M("sharing.adds", "product", string(products[followed].Key), "total", products[followed].Amount))
	default:
		c.Say(lab.M("sharing.reads"))
	}
	c.Conclude(lab.BadIf(excess(worst) > 0), lab.M(lab.Either(excess(worst) > 0, "sharing.high", "sharing.exact"),
		"product", string(products[worst].Key), "total", products[worst].Amount, "estimate", final.Estimate(uint32(worst))))
}
