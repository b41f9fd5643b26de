package patterns

import (
	"slices"

	"recount/core/lab"
)

// historyRows is how many of the latest steps are drawn under a list.
const historyRows = 12

// axis places positions, or capacities, across the canvas. Each one owns a slot of width unit.
type axis struct {
	first, count int
	unit         float64
}

func (a axis) left(at int) float64 {
	return float64(a.unit * float64(max(0, min(at-a.first, a.count))))
}

func (a axis) centre(at int) float64 { return (a.left(at) + a.left(at+1)) / 2 }

// drawTiles draws the items, or as many as fit around one of them. It fills those from i to j, or only those two.
func (s *scene) drawTiles(width float64, focus int, between bool) axis {
	const widest, sample = 58, 60
	n, need := s.size(), 18.0
	focus = max(focus, s.offset)
	for at := focus - sample; at < focus+sample; at++ {
		need = max(need, s.measure(s.label(at))+4)
	}
	count := min(n, max(1, int(width/need)))
	a := axis{s.offset + max(0, min(focus-s.offset-count*2/3, n-count)), count, min(width/float64(max(count, 1)), max(need, widest))}
	i, j, tone := s.now.i, s.now.j, s.now.tone
	if s.done {
		if i, j, tone = s.t.i, s.t.j, lab.BadIf(s.t.failed()); s.t.value == false {
			tone = lab.Bad
		}
	}
	every := 1 + int((s.measure(a.first+count)+4)/max(a.unit, 1))
	for at := a.first; at < a.first+count; at++ {
		x, fill, ringed := a.left(at), lab.Faint, at == i || at == j
		if ringed || between && i < at && at < j {
			fill = tone
		}
		if between && !s.done {
			ringed = at == focus && len(s.past) > 0
		}
		s.chip(x+1.5, s.y+16, a.unit-3, 32, s.label(at), fill, ringed)
		if room := s.measure(at); (at-a.first)%every == 0 && x+room <= width {
			s.write(x+max(a.unit, room)/2, s.y+6, at, lab.Muted, lab.Middle)
		}
	}
	s.y += 54
	return a
}

// focus is the position to keep in sight: the answer's, once there is one.
func (s *scene) focus(at int) int {
	if s.done && s.t.j >= 0 {
		return s.t.j
	}
	return at
}

// The ways to draw a step of the history.
const (
	asSpan   = iota // a bar from i to j
	asPair          // a dot on each
	asSearch        // a bar, with a dot on x
)

func (s *scene) drawSpans() { s.drawList(s.now.j, asSpan) }

func (s *scene) drawSearch() { s.drawList(s.now.x, asSearch) }

func (s *scene) drawPairs() {
	if s.unsorted != nil {
		s.drawOtherOrder()
	}
	s.drawList(s.now.j, asPair)
	if s.id == "two_sum" {
		s.drawHeld()
	}
}

// drawOtherOrder draws the values in the order that this solution does not use, with the answer of one that does.
// So every pair of positions on the board has tiles that it fits.
func (s *scene) drawOtherOrder() {
	const unsorting = "does_not_sort"
	other, captions := s.runs[0], [2]string{"order.sorted", "order.given"}
	if s.t.id != unsorting {
		other = s.runs[slices.IndexFunc(s.runs, func(t *trace) bool { return t.id == unsorting })]
		captions = [2]string{"order.given", "order.sorted"}
	}
	s.write(0, s.y+4, s.tell(captions[0], other.words("name"), nil), lab.Ink, lab.Thick)
	finished := &scene{Canvas: s.Canvas, input: *other.in, t: other, done: true, y: s.y + 16}
	finished.drawTiles(s.historyWidth(), other.j, false)
	s.write(0, finished.y+10, s.tell(captions[1], s.t.words("name"), nil), lab.Ink, lab.Thick)
	s.y = finished.y + 22
}

func (s *scene) drawList(focus, form int) {
	width := s.historyWidth()
	s.write(s.Width, s.y+42, s.gauge(), lab.Muted, lab.End)
	tiles := s.drawTiles(width, s.focus(focus), form != asPair)
	s.drawHistory(tiles, historyRows, form)
}

// gauge is the heading over the numbers at the end of the history's lines.
func (s *scene) gauge() any {
	if s.id == "two_sum" && s.t.id == "brute_force" {
		return phrase("gauge.", "two_pointers")
	}
	return phrase("gauge.", s.id)
}

func (s *scene) historyWidth() float64 {
	gutter := s.measure(s.gauge())
	for n := range s.t.steps {
		if n < historyRows || n >= len(s.past)-historyRows && n < len(s.past) {
			gutter = max(gutter, s.measure(s.t.steps[n].x)+14)
		}
	}
	return s.Width - gutter - 4
}

// drawHistory draws the latest steps, one a line. If they do not lie under the tiles, they get a scale of their own.
func (s *scene) drawHistory(a axis, rows, form int) {
	const line = 14
	rows = min(rows, len(s.t.steps))
	shown := s.past[max(0, len(s.past)-rows):]
	if a.count < s.size() || a.count == 0 {
		if low, high := extent(shown); form != asSpan && shown != nil && (low < a.first || high >= a.first+a.count) && low <= high {
			a = axis{low, high - low + 1, s.historyWidth() / float64(high-low+1)}
			s.write(0, s.y+6, s.tell("scale", low, high), lab.Muted, 0)
		}
		s.y += 16
	}
	for n := range shown {
		step, y := &shown[n], s.y+line/2+float64(line*n)
		fill, number, weight := lab.Soft, lab.Muted, lab.Style(0)
		if current := n == len(shown)-1 && !s.done; current || s.done && step.i == s.t.i && step.j == s.t.j {
			fill, number, weight = lab.Soft|lab.Outline|lab.Thick, lab.Ink, lab.Thick
		}
		s.stroke(0, y, a.left(a.first+a.count), y, lab.Faint, lab.Soft)
		if form == asPair {
			s.stroke(a.centre(step.i), y, a.centre(step.j), y, step.tone, weight)
			s.Circle(a.centre(step.i), y, 4, step.tone)
			s.Circle(a.centre(step.j), y, 4, step.tone)
		} else if step.j >= a.first && step.i < a.first+a.count {
			s.box(a.left(step.i)+1.5, y-5, max(2, a.left(step.j+1)-a.left(step.i)-3), 10, step.tone, fill|lab.Outline)
		}
		if form == asSearch && step.x >= step.i {
			s.Circle(a.centre(step.x), y, 3.5, step.tone)
		}
		if step.tone != move {
			number = step.tone
			s.write(s.Width-s.measure(step.x)-3, y, signs[step.tone], number, lab.End)
		}
		s.write(s.Width, y, step.x, number, lab.End|weight)
	}
	// The room of the lines to come is kept, so that the stepper does not move under the pointer.
	s.rule(float64(line*rows) + 4)
	s.y += 4
}

func extent(steps []step) (low, high int) {
	low, high = lab.MaxExact, -lab.MaxExact
	for n := range steps {
		low, high = min(low, steps[n].i), max(high, steps[n].j)
	}
	return low, high
}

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
		span, from, to := float64(pair.to-pair.item), a.centre(pair.item), a.centre(pair.to)
		bow := make([]lab.Point, 17)
		for n := range bow {
			u := float64(n) / 16
			bow[n] = lab.Point{X: from + float64(u*(to-from)), Y: s.y - 4 + 4*u*(1-u)*deepest*span/(span+5)}
		}
		s.Path(bow, tone).With(style)
	}
	s.rule(deepest - 8)
	s.drawHeld()
}
