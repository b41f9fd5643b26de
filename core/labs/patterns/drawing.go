package patterns

import (
	"strconv"

	"recount/core/lab"
)

// signs say without colour what a tone means.
var signs = [...]string{lab.Good: "✓", lab.Warn: "!", lab.Bad: "✕", lab.Muted: "–"}

// rule ends a part of the picture with a faint line.
func (s *scene) rule(below float64) {
	s.y += below
	s.Line(0, s.y, s.Width, s.y, lab.Faint)
}

// area is where an item has been drawn.
type area struct{ x, y, w, h float64 }

// labelled is a box and its text, which move together.
type labelled struct{ box, text *lab.Shape }

// named lets it glide. The numbers tell it from others of its kind.
func (l labelled) named(kind string, numbers ...int) labelled {
	for _, number := range numbers {
		kind += "." + strconv.Itoa(number)
	}
	l.box.Named(kind)
	l.text.Named(kind + ".text")
	return l
}

// flyFrom makes a new chip come from the place of its item, if that is in the picture.
func (s *scene) flyFrom(item int, chip labelled) {
	place, shown := s.places[item]
	if !shown {
		return
	}
	dx, dy := place.x+place.w/2-chip.text.X, place.y+place.h/2-chip.text.Y
	chip.box.From(dx, dy)
	chip.text.From(dx, dy)
}

// chip draws a value in a box. A Faint one is untouched, and a ringed one is the subject of this step.
func (s *scene) chip(x, y, w, h float64, value any, tone lab.Tone, ringed bool) labelled {
	style := lab.Soft | lab.Outline
	if ringed {
		style |= lab.Thick
	}
	box := s.Rect(x, y, w, h, tone).With(style)
	style = lab.Middle
	if ringed {
		style |= lab.Thick
	}
	if h >= 30 && w >= max(46, s.TextWidth(value)*1.3) {
		style |= lab.Large
	}
	return labelled{box, s.Text(x+w/2, y+h/2, value, lab.Ink).With(style)}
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
	copies := map[int]int{}
	for _, item := range held[from:] {
		copies[item]++
		chip := s.chip(x, s.y+20, s.chipWidth(item), 22, s.label(item), lab.Warn, false)
		s.flyFrom(item, chip.named("held", item, copies[item]))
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
