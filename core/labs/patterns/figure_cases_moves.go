package patterns

import (
	"slices"
	"strconv"

	"recount/core/lab"
)

// caseRows is how many of the latest steps a section's scene draws under a list.
const caseRows = 8

// pointer is a variable of the code that holds a position.
type pointer struct {
	name string
	at   int
}

// ends returns the positions that the picture is about: the answer's once there is one, and until then the step's.
func (s *scene) ends() (i, j int) {
	if s.done && s.t.i != nowhere {
		return s.t.i, s.t.j
	}
	return s.now.i, s.now.j
}

// playWindow slides a frame along the tiles.
func (s *scene) playWindow() {
	tiles := s.drawRow(s.now.j, asSpan)
	left, right := s.ends()
	if s.done && s.t.i == nowhere { // the answer came from no window
		left, right = nowhere, nowhere
	}
	s.drawFrame(max(left, tiles.first), right)
	s.drawPointers(tiles, asSpan, pointer{"left", left}, pointer{"right", right})
	s.drawTrail(tiles, asSpan)
}

// playPartners drops each value into the map, and points at a partner once it is found.
func (s *scene) playPartners() {
	tiles := s.drawRow(s.now.j, asPair)
	i, j := s.ends()
	if s.now.name == "sum.store" || s.now.name == "sum.equal" {
		i = nowhere
	}
	s.drawPointers(tiles, asPair, pointer{"j", j}, pointer{"i", i})
	if s.t.id == bruteForceID {
		s.drawTrail(tiles, asPair)
	}
	s.drawHeld()
}

// playPointers names the tiles by their values, so that they glide into order when the repair sorts them.
func (s *scene) playPointers() {
	tiles := s.drawRow(s.now.j, asPair)
	copies := map[int]int{}
	for n, tile := range s.tiles {
		value := s.items[tiles.first+n]
		copies[value]++
		tile.named("value", value, copies[value])
	}
	left, right := s.ends()
	if len(s.past) == 0 && len(s.t.steps) > 0 {
		left, right = s.t.steps[0].i, s.t.steps[0].j
	}
	s.drawPointers(tiles, asPair, pointer{"left", left}, pointer{"right", right})
	s.drawTrail(tiles, asPair)
}

// playSearch closes the two ends in on the answer.
func (s *scene) playSearch() {
	tiles := s.drawRow(s.now.x, asSearch)
	var pointers []pointer
	switch {
	case s.t.id == bruteForceID:
		at, _ := s.ends()
		pointers = []pointer{{"i", at}}
	case s.done && s.t.i != nowhere && s.now.name == "bound.match":
		pointers = []pointer{{"mid", s.t.i}}
	case s.done && s.t.i != nowhere:
		pointers = []pointer{{"low", s.t.i}, {"high", s.t.i}}
	case len(s.past) > 0:
		pointers = []pointer{{"low", s.now.i}, {"high", s.now.j + 1}, {"mid", s.now.x}}
	case len(s.t.steps) > 0:
		pointers = []pointer{{"low", s.t.steps[0].i}, {"high", s.t.steps[0].j + 1}}
	}
	s.drawPointers(tiles, asSearch, pointers...)
	s.drawTrail(tiles, asSearch)
}

// playGrid shows the cells that wait, under a floor that is only to be watched.
func (s *scene) playGrid() {
	s.drawFloor(lab.Grid{})
	if s.t.id == bruteForceID {
		return
	}
	waiting := []int{s.start}
	marked := 0
	for _, step := range s.past {
		taken := slices.Index(waiting, step.i)
		waiting = slices.Delete(waiting, taken, taken+1)
		for _, m := range s.t.marks[marked:step.marks] {
			waiting = append(waiting, m.item)
		}
		marked = step.marks
	}
	s.now.held, s.now.height = waiting, len(waiting)
	s.drawHeld()
}

// framed adds to a picture a frame that goes from item to item.
func framed(draw func(*scene)) func(*scene) {
	return func(s *scene) {
		draw(s)
		if !s.done {
			s.drawFrame(s.now.j, s.now.j)
		}
	}
}

// drawTrail draws the latest steps under the pointers.
func (s *scene) drawTrail(tiles axis, form stepForm) {
	s.Text(s.Width, s.y-8, s.gauge(), lab.Muted).With(lab.End)
	s.drawHistory(tiles, caseRows, form)
}

// drawFrame surrounds the items from one to another, if both are in the picture.
func (s *scene) drawFrame(from, to int) {
	const gap = 3
	first, hasFirst := s.places[from]
	last, hasLast := s.places[to]
	if hasFirst && hasLast {
		left := max(1, first.x-gap)
		s.Rect(left, first.y-gap, last.x+last.w+gap-left, first.h+2*gap, lab.Ink).With(lab.Outline | lab.Thick).Named("frame")
	}
}

// drawPointers puts an arrow under each pointer's tile, and its name on the first line that has room.
func (s *scene) drawPointers(tiles axis, form stepForm, pointers ...pointer) {
	const line, lines = 13, 3
	var taken [lines][]float64
	used := 0
	for _, p := range pointers {
		pastTheEnd := form == asSearch && p.at == s.offset+s.size() && p.at == tiles.first+tiles.count
		if _, shown := s.places[p.at]; !shown && !pastTheEnd {
			continue
		}
		x := tiles.left(p.at) + tiles.unit/2
		row := 0
		for slices.ContainsFunc(taken[row], func(other float64) bool { return max(x-other, other-x) < 36 }) {
			row++
		}
		taken[row] = append(taken[row], x)
		used = max(used, row+1)
		s.Polygon([]lab.Point{{X: x, Y: s.y - 1}, {X: x + 5, Y: s.y + 6}, {X: x - 5, Y: s.y + 6}}, lab.Accent).Named("arrow." + p.name)
		s.Text(max(x, 18), s.y+14+float64(line*row), p.name, lab.Accent).With(lab.Middle | lab.Mono).Named("pointer." + p.name)
	}
	if s.done && s.t.outcome == wrong {
		s.drawTruth(tiles, form, s.y+15+float64(line*used))
	}
	s.y += 26 + line*lines
}

// drawTruth ticks the tiles of the right answer.
func (s *scene) drawTruth(tiles axis, form stepForm, y float64) {
	truth := s.truth()
	if truth.i == nowhere || s.inBytes {
		return
	}
	i, j := truth.i, truth.j
	if i < tiles.first || j >= tiles.first+tiles.count && j != s.offset+s.size() {
		return
	}
	for at := i; at <= j; at++ {
		if form == asSpan || at == i || at == j {
			s.Text(tiles.left(at)+tiles.unit/2, y, signs[lab.Good], lab.Good).With(lab.Middle | lab.Thick).Named("truth." + strconv.Itoa(at))
		}
	}
	label := lab.M("case.truth")
	if after := tiles.left(j) + tiles.unit/2 + 10; after+s.TextWidth(label) <= s.Width {
		s.Text(after, y, label, lab.Good).Named("truth")
	} else if before := tiles.left(i) + tiles.unit/2 - 10; before >= s.TextWidth(label) {
		s.Text(before, y, label, lab.Good).With(lab.End).Named("truth")
	}
}
