package view

import (
	"html"
	"math"
	"strconv"

	"recount/core/lab"
)

// markup builds SVG directly: a figure has thousands of numbers, and is redrawn at every edit.
type markup []byte

// add appends strings as they are, and float64s to a tenth of a pixel.
func (m *markup) add(parts ...any) {
	for _, part := range parts {
		if text, ok := part.(string); ok {
			*m = append(*m, text...)
		} else {
			m.number(part.(float64))
		}
	}
}

func (m *markup) number(value float64) {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		panic("a figure holds a position that is not finite")
	}
	tenths := int64(math.Round(value * 10))
	if tenths < 0 {
		*m = append(*m, '-')
		tenths = -tenths
	}
	*m = strconv.AppendInt(*m, tenths/10, 10)
	if tenths%10 != 0 {
		*m = append(*m, '.', byte('0'+tenths%10))
	}
}

// to appends a path command and its two numbers.
func (m *markup) to(command byte, x, y float64) {
	*m = append(*m, command)
	m.number(x)
	*m = append(*m, ' ')
	m.number(y)
}

func (p *Page) svg(c *lab.Canvas, title string) string {
	role := "img"
	height := c.Height
	body := make(markup, 0, 8<<10)
	for _, grid := range c.Grids {
		p.grid(&body, grid)
		height = max(height, grid.Y+grid.Height())
		if grid.Pick != "" {
			role = "group"
		}
	}
	for _, shape := range c.Shapes {
		height = max(height, p.shape(&body, shape))
		if shape.Press != nil {
			role = "group"
		}
	}
	height = math.Ceil(height + 2)
	var head markup
	head.add(`<svg class="drawing" viewBox="0 0 `, c.Width, " ", height, `" width="`, c.Width, `" height="`, height,
		`" role="`, role, `" aria-label="`, html.EscapeString(title), `">`)
	return string(head) + string(body) + "</svg>"
}

var styleClasses = [...]string{"soft", "outline", "dashed", "thick", "middle", "end", "mono", "large", "arrow", "paper", "unseen"}

// shape writes one shape, and returns how far down it reaches.
func (p *Page) shape(m *markup, s *lab.Shape) (bottom float64) {
	end := "/>"
	switch s.Form {
	case lab.FormRect:
		m.add(`<rect x="`, s.X, `" y="`, s.Y, `" width="`, s.W, `" height="`, s.H, `" rx="`, min(3, s.W/4, s.H/4))
		bottom = s.Y + s.H
	case lab.FormCircle:
		m.add(`<circle cx="`, s.X, `" cy="`, s.Y, `" r="`, s.W)
		bottom = s.Y + s.W
	case lab.FormText:
		m.add(`<text x="`, s.X, `" y="`, s.Y+4)
		bottom = s.Y + lab.LineHeight/2
		end = ">" + html.EscapeString(p.Text(s.Value)) + "</text>"
	case lab.FormLine, lab.FormPolygon:
		m.add(lab.Either(s.Form == lab.FormLine, `<polyline points="`, `<polygon points="`))
		for _, point := range withArrowhead(s) {
			m.to(' ', point.X, point.Y)
			bottom = max(bottom, point.Y)
		}
	}
	m.add(`" class="`, toneClass(s.Tone))
	for bit, class := range styleClasses {
		if s.Style&(1<<bit) != 0 {
			m.add(" ", class)
		}
	}
	m.add(`"`)
	if s.Name != "" {
		m.add(` data-name="`, html.EscapeString(s.Name), `"`)
	}
	if s.Entry != nil {
		m.add(` data-from="`, s.Entry.X, " ", s.Entry.Y, `"`)
	}
	if s.Press != nil {
		m.add(Render(pressAttr(*s.Press)))
		if s.Style&lab.Unseen == 0 {
			m.add(` role="button" tabindex="0" aria-label="`, html.EscapeString(p.Text(s.Press.Label)), `"`)
		}
	}
	m.add(end)
	return bottom
}

func withArrowhead(s *lab.Shape) []lab.Point {
	n := len(s.Points)
	if s.Style&lab.Arrow == 0 || n < 2 || s.Points[n-1] == s.Points[n-2] {
		return s.Points
	}
	tip := s.Points[n-1]
	dx, dy := tip.X-s.Points[n-2].X, tip.Y-s.Points[n-2].Y
	scale := 3.5 / math.Sqrt(float64(dx*dx)+float64(dy*dy))
	dx, dy = float64(dx*scale), float64(dy*scale)
	return append(s.Points[:n:n], lab.Point{X: tip.X - dx - dx - dy, Y: tip.Y - dy - dy + dx}, tip,
		lab.Point{X: tip.X - dx - dx + dy, Y: tip.Y - dy - dy - dx})
}
