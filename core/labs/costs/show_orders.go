package costs

import (
	"math"

	"recount/core/lab"
	"recount/core/random"
)

var shapes = [...]lab.Word{"n", "n_log_n", "n_squared"}

// yardsticks returns the value of each of the shapes.
func yardsticks(n float64) [len(shapes)]float64 {
	return [...]float64{n, n * random.Ln(n) / math.Ln2, n * n}
}

// measure counts a routine's comparisons on n shuffled values, then on half as many, and so on down to two.
func measure(run func([]int) int, n, seed int) (counts []lab.Point) {
	dice := random.New(seed, sortStream)
	for ; n >= 2; n /= 2 {
		values := ascending(n)
		random.Shuffle(dice, values)
		counts = append(counts, lab.Point{X: float64(n), Y: float64(run(values))})
	}
	return counts
}

// closest returns the shape whose growth between two measurements is nearest to theirs.
func closest(small, large lab.Point) (shape lab.Word) {
	least := math.Inf(1)
	for i, from := range yardsticks(small.X) {
		if off := math.Abs(random.Ln(large.Y / small.Y * from / yardsticks(large.X)[i])); off < least {
			shape, least = shapes[i], off
		}
	}
	return shape
}

func addOrders(r *lab.Result, v lab.Values) {
	n := v.Int("compared")
	t := r.NewTable("orders", lab.Col("comparisons"), lab.Col("per_n").Decimals(2), lab.Col("per_n_log_n").Decimals(2),
		lab.Col("per_n_squared").Decimals(3), lab.Col("doubling").Decimals(2), lab.Col("closest"))
	var measured [][]lab.Point
	sticks := yardsticks(float64(n))
	for _, routine := range routines {
		counts := measure(routine.run, n, v.Int("seed"))
		count := counts[0].Y
		t.Add(routine.id, int(count), count/sticks[0], count/sticks[1], count/sticks[2], count/counts[1].Y, closest(counts[2], counts[0]))
		measured = append(measured, counts)
	}
	r.Find("orders", lab.Ink, lab.M("finding.orders", "half", n/2, "values", n, "scan", lab.F(r.Float("orders", "scan", "doubling"), 2),
		"merge", lab.F(r.Float("orders", "merge_sort", "doubling"), 2), "insertion", lab.F(r.Float("orders", "insertion_sort", "doubling"), 2)))
	r.Figure("curves", func(c *lab.Canvas) { drawCurves(c, measured) })
	r.Dataset("counts", []string{"routine", "values", "comparisons"}, func(emit func(...any)) {
		for i, counts := range measured {
			for _, count := range counts {
				emit(routines[i].id, int(count.X), int(count.Y))
			}
		}
	})
}

func drawCurves(c *lab.Canvas, measured [][]lab.Point) {
	sizes := measured[0]
	n := sizes[0].X
	var keys []lab.Key
	var counts lab.List
	for i, routine := range routines {
		keys = append(keys, lab.Key{Label: lab.M("curves.key", "number", i+1, "routine", lab.RowLabel(routine.id)), Tone: lab.Series(i), Style: lab.Thick, Line: true})
		counts = append(counts, lab.M("curves.count", "routine", lab.RowLabel(routine.id), "count", int(measured[i][0].Y)))
	}
	// The axis runs on past n, to leave room for the labels.
	p := c.Plot(c.Legend(0, keys...), 260, lab.Axis{Title: lab.M("param.compared"), Min: 2, Max: n * random.Exp(random.Ln(n)*90/c.Width), Log: true, Whole: true},
		lab.Axis{Title: lab.M("col.comparisons"), Min: 1, Max: n * n, Log: true, Whole: true})
	for i, shape := range shapes {
		var line []lab.Point
		for _, size := range sizes {
			line = append(line, lab.Point{X: p.X(size.X), Y: p.Y(yardsticks(size.X)[i])})
		}
		c.Path(line, lab.Muted).With(lab.Dashed)
		c.Text(line[0].X+26, line[0].Y, shape, lab.Muted)
	}
	for i, points := range measured {
		p.Curve(points, lab.Series(i))
		c.Text(p.X(n)+5+float64(i%2*9), p.Y(points[0].Y), i+1, lab.Series(i)).With(lab.Thick)
	}
	c.Say(lab.M("curves.said", "values", int(n), "counts", counts))
}
