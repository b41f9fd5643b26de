package sweep

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"recount/core/lab"
)

const plotHeight = 200

// Draw draws the points so far: a curve or, over seeds, a distribution. now is the run on the page.
// It returns the points with a value, from left to right.
func (s *Sweep) Draw(c *lab.Canvas, points []Point, now Point, title any) []Point {
	var found []Point
	var refusal error
	refused := 0
	for _, p := range points {
		if p.Found {
			found = append(found, p)
		} else if p.Err != nil {
			refused++
			refusal = p.Err
		}
	}
	summary := Summarise(found)
	c.Say(summary.sentence(s.At))
	if summary.Scaled > 0 {
		c.Say(summary.scaledSentence(s.At))
	}
	if refused > 0 {
		c.Say(lab.M("sweep.refused", "count", refused, "reason", refusal))
	}
	if len(found) == 0 {
		return nil
	}
	low, high := summary.Min.Y, summary.Max.Y
	if now.Found {
		low, high = min(low, now.Y), max(high, now.Y)
	}
	if s.Lab.Param(s.Param).Kind == lab.KindSeed {
		slices.SortStableFunc(found, func(a, b Point) int { return cmp.Compare(a.Y, b.Y) })
		s.distribution(c, found, now, lab.Axis{Title: title, Min: low, Max: high})
	} else {
		s.curve(c, found, now, lab.Axis{Title: title, Min: min(0, low), Max: high})
	}
	return found
}

// At names a value of the parameter so that it can be typed into its field, in any language.
func (s *Sweep) At(x float64) any {
	if x == math.Trunc(x) {
		return s.Param + "=" + lab.Number(x)
	}
	return lab.M("sweep.at", "name", s.Param, "value", x)
}

func (s *Sweep) curve(c *lab.Canvas, points []Point, now Point, y lab.Axis) {
	param := s.Lab.Param(s.Param)
	x := lab.Axis{Title: lab.M("param." + s.Param), Min: s.Xs[0], Max: s.Xs[len(s.Xs)-1], Whole: param.Kind == lab.KindWhole}
	// A logarithmic slider's stops get a logarithmic axis, with a zero at its left edge.
	if n := len(s.Xs); n > 3 && s.Xs[n-1]-s.Xs[n-2] > 5*(s.Xs[2]-s.Xs[1]) && s.Xs[1] > 0 {
		x.Log = true
		if x.Min <= 0 {
			x.Min = s.Xs[1] / 2
		}
	}
	plot := c.Plot(0, plotHeight, x, y)
	// Of the points in one pixel's column, only those that move the line are drawn.
	var line []lab.Point
	var targets []Point
	var low, high float64
	for i, p := range points {
		fresh := i == 0 || math.Floor(plot.X(p.X)) != math.Floor(plot.X(points[i-1].X))
		if fresh {
			low, high = p.Y, p.Y
		}
		if fresh || p.Y < low || p.Y > high {
			line = append(line, lab.Point{X: p.X, Y: p.Y})
			low, high = min(low, p.Y), max(high, p.Y)
		}
		if i == 0 || plot.X(p.X)-plot.X(targets[len(targets)-1].X) >= 3 {
			targets = append(targets, p)
		}
	}
	plot.Curve(line, lab.Accent)
	for i, p := range targets {
		left, right := plot.Left, plot.Right
		if i > 0 {
			left = (plot.X(targets[i-1].X) + plot.X(p.X)) / 2
		}
		if i+1 < len(targets) {
			right = (plot.X(targets[i+1].X) + plot.X(p.X)) / 2
		}
		if len(points) <= 80 {
			c.Circle(plot.X(p.X), plot.Y(p.Y), 2.6, lab.Accent)
		}
		s.target(c, plot, left, right, p)
	}
	if now.Found && now.X >= s.Xs[0] && now.X <= x.Max {
		c.Circle(plot.X(now.X), plot.Y(now.Y), 6, lab.Ink).With(lab.Outline | lab.Thick)
		c.Say(lab.M("sweep.now", "at", s.At(now.X), "value", lab.Significant(now.Y, 9)))
	}
}

// distribution draws a histogram of points that are sorted by value.
func (s *Sweep) distribution(c *lab.Canvas, points []Point, now Point, x lab.Axis) {
	x.Whole = true
	for _, p := range points {
		x.Whole = x.Whole && p.Y == math.Trunc(p.Y)
	}
	width := 1.0
	if x.Max > x.Min {
		width = lab.RoundUp((x.Max - x.Min) / (c.Width / 14))
	}
	if x.Whole {
		width = max(width, 1)
	}
	// Bins are centred on round values, so that a bar of whole numbers stands over its number.
	bin := func(y float64) float64 { return math.Round(y / width) }
	x.Min, x.Max = (bin(x.Min)-1)*width, (bin(x.Max)+1)*width
	var starts []int
	for i, p := range points {
		if i == 0 || bin(p.Y) != bin(points[i-1].Y) {
			starts = append(starts, i)
		}
	}
	starts = append(starts, len(points))
	tallest := 0
	for i := range starts[1:] {
		tallest = max(tallest, starts[i+1]-starts[i])
	}
	plot := c.Plot(0, plotHeight, x, lab.Axis{Title: lab.M("sweep.seeds"), Max: float64(tallest), Whole: true})
	for i, start := range starts[:len(starts)-1] {
		centre := bin(points[start].Y)
		top := plot.Y(float64(starts[i+1] - start))
		left, right := plot.X((centre-0.5)*width), plot.X((centre+0.5)*width)
		c.Rect(left+0.5, top, right-left-1, plot.Bottom-top, lab.Accent).With(lab.Soft | lab.Outline)
		s.target(c, plot, left, right, points[start])
	}
	if now.Found {
		label := lab.M("sweep.this_seed")
		c.Line(plot.X(now.Y), plot.Top-6, plot.X(now.Y), plot.Bottom, lab.Ink).With(lab.Thick)
		least := c.TextWidth(lab.M("sweep.seeds")) + 10 + c.TextWidth(label)/2
		c.Text(max(least, min(plot.X(now.Y), c.Width-c.TextWidth(label)/2)), plot.Top-16, label, lab.Ink).With(lab.Middle | lab.Thick)
		below := sort.Search(len(points), func(i int) bool { return points[i].Y >= now.Y })
		above := len(points) - sort.Search(len(points), func(i int) bool { return points[i].Y > now.Y })
		c.Say(lab.M("sweep.rank", "value", lab.Significant(now.Y, 9), "below", below, "above", above))
	}
}

func (s *Sweep) target(c *lab.Canvas, plot lab.Plot, left, right float64, p Point) {
	c.Rect(left, plot.Top, right-left, plotHeight, lab.Accent).With(lab.Unseen).OnPress(lab.Button{Set: lab.Params{s.Param: lab.Number(p.X)}})
}
