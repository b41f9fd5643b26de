package lab

import (
	"math"

	"recount/core/random"
)

// Axis is one dimension of a Plot.
type Axis struct {
	Title    any
	Min, Max float64
	// Log needs Min above zero.
	Log bool
	// Whole keeps the ticks on whole numbers.
	Whole bool
}

// Plot maps data to a framed part of a Canvas.
type Plot struct {
	canvas                   *Canvas
	x, y                     Axis
	Left, Right, Top, Bottom float64
	// Below is the first free height under the axis title.
	Below float64
}

// Plot draws axes, ticks and titles across the canvas, from top down, around a data area of the given height.
func (c *Canvas) Plot(top, height float64, x, y Axis) Plot {
	p := Plot{canvas: c, x: x.widened(), y: y.widened(), Right: c.Width - 14, Top: top + 28}
	p.Bottom = p.Top + height
	p.Below = p.Bottom + 44
	levels := p.y.ticks(height / 40)
	for _, tick := range levels {
		p.Left = max(p.Left, c.TextWidth(tick)+10)
	}
	c.Text(0, top+8, y.Title, Muted)
	for _, tick := range levels {
		c.Line(p.Left, p.Y(tick), p.Right, p.Y(tick), Faint)
		c.Text(p.Left-6, p.Y(tick), tick, Muted).With(End)
	}
	c.Line(p.Left, p.Bottom, p.Right, p.Bottom, Muted)
	for _, tick := range p.x.ticks((p.Right - p.Left) / max(56, c.TextWidth(math.Round(p.x.Max))+24)) {
		c.Line(p.X(tick), p.Bottom, p.X(tick), p.Bottom+4, Muted)
		c.Text(min(p.X(tick), c.Width-c.TextWidth(tick)/2), p.Bottom+14, tick, Muted).With(Middle)
	}
	c.Text(p.Right, p.Bottom+32, x.Title, Muted).With(End)
	return p
}

// X returns the canvas position of a value on the horizontal axis.
func (p Plot) X(value float64) float64 { return p.Left + float64(p.x.share(value)*(p.Right-p.Left)) }

// Y returns the canvas position of a value on the vertical axis.
func (p Plot) Y(value float64) float64 { return p.Bottom - float64(p.y.share(value)*(p.Bottom-p.Top)) }

// Curve draws a line through points given in data units.
func (p Plot) Curve(data []Point, tone Tone) *Shape {
	points := make([]Point, len(data))
	for i, d := range data {
		points[i] = Point{p.X(d.X), p.Y(d.Y)}
	}
	return p.canvas.Path(points, tone).With(Thick)
}

func (a Axis) widened() Axis {
	if a.Max <= a.Min {
		a.Max = a.Min + max(1, math.Abs(a.Min))
	}
	return a
}

func (a Axis) share(value float64) float64 {
	if a.Log {
		return random.Ln(max(value, a.Min)/a.Min) / random.Ln(a.Max/a.Min)
	}
	return (value - a.Min) / (a.Max - a.Min)
}

// ticks returns round values on the axis, at most about room of them.
func (a Axis) ticks(room float64) []float64 {
	room = max(room, 2)
	var ticks []float64
	if a.Log && a.Max/a.Min >= 10 {
		first, last := Magnitude(a.Min), Magnitude(a.Max)
		factors := []float64{1}
		if 3*random.Ln(a.Max/a.Min)/math.Ln10 <= room {
			factors = []float64{1, 2, 5}
		}
		for power := first; power <= last; power += int(math.Ceil(float64(last-first) / room)) {
			for _, factor := range factors {
				if tick := factor * math.Pow10(power); tick >= a.Min && tick <= a.Max {
					ticks = append(ticks, tick)
				}
			}
		}
		return ticks
	}
	step := RoundUp((a.Max - a.Min) / room)
	if a.Whole {
		step = max(step, 1)
	}
	first := math.Ceil(a.Min / step)
	for i := 0.0; i <= room+1 && (first+i)*step <= a.Max+step/1e6; i++ {
		ticks = append(ticks, (first+i)*step)
	}
	return ticks
}

// Magnitude returns the power of ten at or below x > 0.
func Magnitude(x float64) int { return int(math.Floor(random.Ln(x)/math.Ln10 + 1e-9)) }

// RoundUp returns the least of 1, 2, 5, 10, 20 … (or a tenth of them, and so on) that is at least x > 0.
func RoundUp(x float64) float64 {
	unit := math.Pow10(Magnitude(x))
	for _, factor := range []float64{1, 2, 5} {
		if factor*unit >= x {
			return factor * unit
		}
	}
	return 10 * unit
}

// Bar is one line of Bars.
type Bar struct {
	Label any
	// Value is a number, or a Fixed.
	Value any
	Tone  Tone
}

// Bars draws labelled horizontal bars from the height y, and returns the height below them.
func (c *Canvas) Bars(y float64, bars ...Bar) float64 {
	var left, right, most float64
	for _, bar := range bars {
		value, _ := AsFloat(bar.Value)
		left = max(left, c.TextWidth(bar.Label)+10)
		right = max(right, c.TextWidth(bar.Value)+8)
		most = max(most, value)
	}
	stacked := left > c.Width*0.4
	for _, bar := range bars {
		c.Text(0, y+9, bar.Label, Ink)
		if stacked {
			left = 0
			y += 18
		}
		length := 1.0
		if value, _ := AsFloat(bar.Value); value > 0 {
			length = max(length, value/most*(c.Width-left-right))
		}
		c.Rect(left, y+2, length, 14, bar.Tone)
		c.Text(left+length+6, y+9, bar.Value, Ink)
		y += 24
	}
	return y
}
