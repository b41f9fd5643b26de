package lab

// Form is the geometry of a Shape.
type Form uint8

// The forms.
const (
	FormRect Form = iota
	FormCircle
	FormLine
	FormPolygon
	FormText
)

// Style is a set of variations on how a Shape is painted.
type Style uint16

// The styles.
const (
	Soft    Style = 1 << iota // a pale fill that Ink text can sit on
	Outline                   // an edge in the tone; alone, no fill
	Dashed
	Thick // a heavier line, or bold text
	Middle
	End    // text ends at x
	Mono   // text in a fixed-width face
	Large  // text of 15 px rather than 12
	Arrow  // a line ends in an arrowhead
	Paper  // text in the page's colour, for use on a solid fill
	Unseen // not painted: a target for the pointer alone, where the keyboard has another way
)

// LineHeight is the room that a line of text needs.
const LineHeight = 16

// Point is a position on a Canvas.
type Point struct{ X, Y float64 }

// Shape is one thing drawn. For a circle, W is the radius.
type Shape struct {
	Form       Form
	X, Y, W, H float64
	Points     []Point
	Value      any
	Tone       Tone
	Style      Style
	// Press, if set, makes the shape a button for pointer and keyboard. Give it 24 px each way.
	Press *Button
	// Key is set on the label of a legend's entry, so that what it counts can be held against the picture.
	Key *Key
	// Name and Entry are set by Named and From.
	Name  string
	Entry *Point
}

// With adds styles.
func (s *Shape) With(style Style) *Shape {
	s.Style |= style
	return s
}

// OnPress makes the shape a button.
func (s *Shape) OnPress(b Button) *Shape {
	s.Press = &b
	return s
}

func (c *Canvas) add(s Shape) *Shape {
	c.Shapes = append(c.Shapes, &s)
	return &s
}

// Rect draws a rectangle.
func (c *Canvas) Rect(x, y, w, h float64, tone Tone) *Shape {
	return c.add(Shape{Form: FormRect, X: x, Y: y, W: max(w, 0), H: max(h, 0), Tone: tone})
}

// Circle draws a disc.
func (c *Canvas) Circle(x, y, radius float64, tone Tone) *Shape {
	return c.add(Shape{Form: FormCircle, X: x, Y: y, W: radius, Tone: tone})
}

// Line draws a segment.
func (c *Canvas) Line(x1, y1, x2, y2 float64, tone Tone) *Shape {
	return c.Path([]Point{{x1, y1}, {x2, y2}}, tone)
}

// Path draws a line through points.
func (c *Canvas) Path(points []Point, tone Tone) *Shape {
	return c.add(Shape{Form: FormLine, Points: points, Tone: tone})
}

// Polygon fills the area inside points.
func (c *Canvas) Polygon(points []Point, tone Tone) *Shape {
	return c.add(Shape{Form: FormPolygon, Points: points, Tone: tone})
}

// Cross draws an ×, the sign that goes with Bad.
func (c *Canvas) Cross(x, y, radius float64, tone Tone) *Shape {
	r := radius
	return c.Path([]Point{{x - r, y - r}, {x + r, y + r}, {x, y}, {x + r, y - r}, {x - r, y + r}}, tone)
}

// Text draws any value that M accepts. It starts at x, and is centred on y.
func (c *Canvas) Text(x, y float64, value any, tone Tone) *Shape {
	return c.add(Shape{Form: FormText, X: x, Y: y, Value: value, Tone: tone})
}

// Key is one entry of a legend. With Line it stands for a line in that Style; otherwise for a cell or an area.
// A label that counts what is drawn in its tone names that placeholder {n}.
type Key struct {
	Label any
	Tone  Tone
	Style Style
	Line  bool
	// Cell draws the sample as Grid does, with the tone's sign.
	Cell bool
	// Part says that what it counts is picked out from the key before it, which counts it too.
	Part bool
}

// Legend draws keys from the height y, on as many lines as they need, and returns the height below them.
func (c *Canvas) Legend(y float64, keys ...Key) float64 {
	const sample, gap = 18, 16
	x := 0.0
	for _, key := range keys {
		width := sample + 6 + c.TextWidth(key.Label)
		if x > 0 && x+width > c.Width {
			x, y = 0, y+LineHeight+4
		}
		switch {
		case key.Line:
			c.Line(x, y+8, x+sample, y+8, key.Tone).With(key.Style)
		case key.Cell:
			c.Grid(Grid{X: x, Y: y + 2, CellW: sample, CellH: 13, Columns: 1, Tones: []Tone{key.Tone}})
		default:
			c.Rect(x+1, y+2, sample-2, 12, key.Tone).With(key.Style)
		}
		c.Text(x+sample+6, y+8, key.Label, Ink).Key = &key
		x += width + gap
	}
	return y + LineHeight + 8
}
