package intervals

import (
	"slices"

	"recount/core/algo/interval"
	"recount/core/lab"
)

// drawPairs lets brute force loose on periods that do not touch, and draws an arc for each pair that it tries.
func drawPairs(c *lab.Canvas) {
	const baseline = 96
	count := c.Knob("_pairs_count", 3, 12, 5)
	step := c.Step("_pairs", count-1, count-1)
	given := make([]period, count)
	for i := range given {
		given[i] = november(3*i+1, 3*i+2)
	}
	pitch := c.Width / float64(count)
	x := func(i int) float64 { return float64((float64(i) + 0.5) * pitch) }
	letter := func(i int) string { return string(rune('A' + i)) }

	tried := 0
	p := newProblem(given, interval.Inclusive)
	p.mergeByPairs(func(i, j int) {
		if i >= step {
			return
		}
		tried++
		rise := 8 + float64(80*float64(j-i)/float64(count-1))
		shape := c.Path(arc(x(i), x(j), baseline, rise), lab.Accent).Named(letter(i) + letter(j))
		if i == step-1 {
			shape.With(lab.Thick)
		}
	})
	for i := range given {
		c.Rect(x(i)-11, baseline, 22, 22, lab.Accent).With(lab.Soft | lab.Outline).Named(letter(i))
		c.Text(x(i), baseline+11, letter(i), lab.Ink).With(lab.Middle).Named(letter(i) + ".label")
	}
	if step == 0 {
		c.Say(lab.M("pairs.start", "n", count))
		return
	}
	c.Say(lab.M("pairs.tries", "name", letter(step-1), "others", count-step, "tried", tried))
	if step == count-1 {
		c.Conclude(lab.Warn, lab.M("pairs.total", "n", count, "tried", tried))
	}
}

// arc returns a bow that rises between two places on a level.
func arc(from, to, level, rise float64) []lab.Point {
	const segments = 16
	points := make([]lab.Point, segments+1)
	for i := range points {
		share := float64(i) / segments
		points[i] = lab.Point{X: from + float64(share*(to-from)), Y: level - float64(4*rise*share*(1-share))}
	}
	return points
}

// drawWork lays out the comparisons of the two right programs as squares, on one scale.
func (m *model) drawWork(c *lab.Canvas, r *lab.Result) {
	const side, mostRows = 12, 9
	programs := []string{algorithms[right]}
	if len(m.given) <= mostForBruteForce {
		programs = append(programs, "brute_force")
	}
	columns := int(c.Width / side)
	most := 1
	for _, id := range programs {
		most = max(most, r.Int("algorithms", id, "comparisons"))
	}
	unit := max(1, int(lab.RoundUp(float64(most)/float64(columns*mostRows))))
	y := 0.0
	for i, id := range programs {
		count := r.Int("algorithms", id, "comparisons")
		squares := (count + unit - 1) / unit
		c.Text(0, y+8, lab.M("work.label", "program", lab.RowLabel(id), "made", count), lab.Ink)
		if squares > 0 {
			c.Grid(lab.Grid{Y: y + 20, CellW: side, CellH: side, Columns: columns, Tones: slices.Repeat([]lab.Tone{[]lab.Tone{lab.Good, lab.Warn}[i]}, squares)})
		}
		y += float64(30 + side*((squares+columns-1)/columns))
	}
	c.Say(lab.M("work.unit", "unit", unit))
	if len(programs) == 1 {
		c.Say(lab.M("work.skipped", "most", mostForBruteForce))
	}
}
