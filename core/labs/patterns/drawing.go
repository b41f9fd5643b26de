package patterns

import "recount/core/lab"

// signs say without colour what a tone means.
var signs = [...]string{lab.Good: "✓", lab.Warn: "!", lab.Bad: "✕", lab.Muted: "–"}

// rule ends a part of the picture with a faint line.
func (s *scene) rule(below float64) {
	s.y += below
	s.Line(0, s.y, s.Width, s.y, lab.Faint)
}

// chip draws a value in a box. A Faint one is untouched, and a ringed one is the subject of this step.
func (s *scene) chip(x, y, w, h float64, value any, tone lab.Tone, ringed bool) {
	style := lab.Soft | lab.Outline
	if ringed {
		style |= lab.Thick
	}
	s.Rect(x, y, w, h, tone).With(style)
	style = lab.Middle
	if ringed {
		style |= lab.Thick
	}
	if h >= 30 && w >= max(46, s.TextWidth(value)*1.3) {
		style |= lab.Large
	}
	s.Text(x+w/2, y+h/2, value, lab.Ink).With(style)
}

// drawHeld draws as much of the top of the stack, or of the newest in the map, as fits on a line.
func (s *scene) drawHeld() {
	if s.t.id == bruteForceID {
		return
	}
	title := lab.M("held."+s.id, "count", s.now.height)
	s.Text(0, s.y+8, title, lab.Muted)
	held := s.now.held
	room := s.Width - 16
	from := len(held)
	for from > 0 && room >= s.chipWidth(held[from-1])+4 {
		from--
		room -= s.chipWidth(held[from]) + 4
	}
	x := 1.0
	if len(held)-from < s.now.height {
		s.Text(0, s.y+31, "…", lab.Muted)
		x = 16
	}
	for _, item := range held[from:] {
		s.chip(x, s.y+20, s.chipWidth(item), 22, s.label(item), lab.Warn, false)
		x += s.chipWidth(item) + 4
	}
	s.rule(45)
}

func (s *scene) chipWidth(item int) float64 { return max(24, s.TextWidth(s.label(item))+12) }

// fit shortens a name to a width.
func (s *scene) fit(name string, width float64) string {
	letters := 24
	for letters > 1 && s.TextWidth(lab.Excerpt(name, letters)) > width-4 {
		letters--
	}
	return lab.Excerpt(name, letters)
}
