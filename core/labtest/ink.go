package labtest

import (
	"math"
	"slices"
	"strings"

	"recount/core/lab"
)

// checkInk holds what a picture draws to the numbers that it gives.
func (a *audit) checkInk(c *lab.Canvas) {
	a.checkLegend(c)
	a.checkBars(c)
	a.checkWheel(c)
}

// checkLegend holds the counts of a legend to the map that it explains: they are its cells, tone by tone, and leave
// none out. Where items share cells, the figure says so, and the counts are the lengths of a bar across it.
func (a *audit) checkLegend(c *lab.Canvas) {
	counts, total := a.legendCounts(c)
	if len(counts) == 0 {
		return
	}
	grid := slices.MaxFunc(c.Grids, func(g, h lab.Grid) int { return len(g.Tones)*g.Columns - len(h.Tones)*h.Columns })
	if len(grid.Tones) == 1 {
		grid = c.Grids[len(c.Grids)-1] // a map of one cell follows its legend's samples
	}
	bin := max(1, grid.Bin)
	if (total+bin-1)/bin != len(grid.Tones) {
		a.report("the legend counts %d in all, and the map has %d cells of %d", total, len(grid.Tones), bin)
	}
	drawn := map[lab.Tone]float64{}
	if bin == 1 {
		for _, tone := range grid.Tones {
			drawn[tone]++
		}
	} else {
		for _, part := range c.Grids {
			if part.Y < grid.Y && part.Y+part.Height() > grid.Y-lab.LineHeight {
				drawn[part.Tones[0]] += part.CellW / c.Width * float64(total)
			}
		}
		if !slices.ContainsFunc(c.Sentences, func(msg lab.Msg) bool { return strings.HasPrefix(msg.Key, "rowmap.") }) {
			a.report("%d items share a cell, and no sentence says so", bin)
		}
	}
	for tone, count := range counts {
		if math.Abs(drawn[tone]-float64(count)) > 0.01 {
			a.report("the legend counts %d in tone %d, and %.0f are drawn", count, tone, drawn[tone])
		}
	}
}

// legendCounts returns how many items the legend's keys for cells claim in each tone, and in all.
func (a *audit) legendCounts(c *lab.Canvas) (counts map[lab.Tone]int, total int) {
	counts = map[lab.Tone]int{}
	var whole lab.Tone
	for _, shape := range c.Shapes {
		if shape.Key == nil || !shape.Key.Cell {
			continue
		}
		for _, n := range a.numbersIn(shape.Value) {
			if n.name != "n" {
				continue
			}
			counts[shape.Key.Tone] += int(n.value)
			if shape.Key.Part {
				counts[whole] -= int(n.value)
			} else {
				whole = shape.Key.Tone
				total += int(n.value)
			}
		}
	}
	return counts, total
}

// checkBars finds the solid bars that start at one edge, each with one number after it on its line, and holds their
// lengths to one scale.
func (a *audit) checkBars(c *lab.Canvas) {
	const thinnest, thickest, slack = 8, 16, 2.5
	type bar struct{ length, value float64 }
	charts := map[[2]float64][]bar{}
	for _, shape := range c.Shapes {
		if shape.Form != lab.FormRect || shape.Style != 0 || shape.Tone == lab.Faint || shape.H < thinnest || shape.H > thickest {
			continue
		}
		if value, alone := numberAfter(c, shape); alone {
			edge := [2]float64{shape.X, shape.H}
			charts[edge] = append(charts[edge], bar{shape.W, value})
		}
	}
	for _, bars := range charts {
		longest := slices.MaxFunc(bars, func(b, d bar) int { return int(math.Copysign(1, b.value-d.value)) })
		for _, b := range bars {
			if longest.value > 0 && math.Abs(b.length-longest.length*b.value/longest.value) > slack {
				a.report("a bar of %g is %.0f px long, where one of %g is %.0f px", b.value, b.length, longest.value, longest.length)
			}
		}
	}
}

// numberAfter returns the number written after a bar, if there is just one and no other solid bar shares the line.
func numberAfter(c *lab.Canvas, bar *lab.Shape) (value float64, alone bool) {
	numbers := 0
	for _, shape := range c.Shapes {
		if shape == bar || math.Abs(shape.Y+shape.H/2-bar.Y-bar.H/2) > 1 || shape.X < bar.X {
			continue
		}
		if shape.Form == lab.FormRect && shape.Tone != lab.Faint {
			return 0, false
		}
		if written, ok := lab.AsFloat(shape.Value); ok && shape.X >= bar.X+bar.W {
			value = written
			numbers++
		}
	}
	return value, numbers == 1
}

// checkWheel holds a {share} in per cent to a wheel of pale polygons: solid ones must cover that much of the way round.
func (a *audit) checkWheel(c *lab.Canvas) {
	const slack = 0.15
	centre, found := wheelCentre(c)
	if !found {
		return
	}
	solid := 0.0
	for _, shape := range c.Shapes {
		if shape.Form == lab.FormPolygon && shape.Style == 0 {
			solid += 100 * turns(shape.Points, centre)
		}
	}
	for _, msg := range messagesOn(c) {
		for _, n := range a.numbersIn(msg) {
			if n.name == "share" && math.Abs(n.value-solid) > slack {
				a.report("%s gives a share of %s%%, and %.1f%% of the wheel is solid", n.key, n.text, solid)
			}
		}
	}
}

// wheelCentre returns the middle of the pale polygons, and whether they lie round it as a wheel does.
func wheelCentre(c *lab.Canvas) (centre lab.Point, found bool) {
	var xs, ys []float64
	for _, shape := range c.Shapes {
		if shape.Form == lab.FormPolygon && shape.Style == lab.Soft {
			for _, point := range shape.Points {
				xs, ys = append(xs, point.X), append(ys, point.Y)
			}
		}
	}
	if xs == nil {
		return centre, false
	}
	centre = lab.Point{X: (slices.Min(xs) + slices.Max(xs)) / 2, Y: (slices.Min(ys) + slices.Max(ys)) / 2}
	radius := slices.Max(xs) - centre.X
	for i := range xs {
		if math.Abs(math.Hypot(xs[i]-centre.X, ys[i]-centre.Y)-radius) > radius/3 {
			return centre, false
		}
	}
	return centre, true
}

// turns returns how much of the way round a centre a band reaches. Its outline goes there and back.
func turns(outline []lab.Point, centre lab.Point) float64 {
	angle := func(p lab.Point) float64 { return math.Atan2(p.Y-centre.Y, p.X-centre.X) }
	travelled := 0.0
	for i := 1; i < len(outline); i++ {
		travelled += math.Abs(math.Remainder(angle(outline[i])-angle(outline[i-1]), 2*math.Pi))
	}
	return travelled / 2 / (2 * math.Pi)
}
