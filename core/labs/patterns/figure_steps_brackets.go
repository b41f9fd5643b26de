package patterns

import "recount/core/lab"

// drawBrackets joins each pair that has been matched with a bow.
func (s *scene) drawBrackets() {
	const deepest = 84
	a := s.drawTiles(s.Width, s.focus(s.now.j), false)
	for _, pair := range s.marks() {
		if pair.to < a.first || pair.item >= a.first+a.count {
			continue
		}
		tone, style := lab.Good, lab.Thick
		if !s.closes(pair.item, pair.to) {
			tone, style = lab.Bad, lab.Thick|lab.Dashed
		}
		span := float64(pair.to - pair.item)
		from := a.centre(pair.item)
		to := a.centre(pair.to)
		bow := make([]lab.Point, 17)
		for n := range bow {
			u := float64(n) / 16
			bow[n] = lab.Point{X: from + float64(u*(to-from)), Y: s.y - 4 + 4*u*(1-u)*deepest*span/(span+5)}
		}
		s.Path(bow, tone).With(style)
	}
	s.rule(deepest - 8)
	s.y += 4
	s.drawHeld()
}
