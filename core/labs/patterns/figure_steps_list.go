package patterns

import "recount/core/lab"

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
	n := s.size()
	need := 18.0
	focus = max(focus, s.offset)
	for at := focus - sample; at < focus+sample; at++ {
		need = max(need, s.TextWidth(s.label(at))+4)
	}
	count := min(n, max(1, int(width/need)))
	a := axis{
		first: s.offset + max(0, min(focus-s.offset-count*2/3, n-count)),
		count: count,
		unit:  min(width/float64(max(count, 1)), max(need, widest)),
	}
	i, j := s.now.i, s.now.j
	tone := s.now.tone
	if s.done {
		i, j = s.t.i, s.t.j
		tone = lab.BadIf(s.t.failed() || s.t.value == false)
	}
	every := 1 + int((s.TextWidth(a.first+count)+4)/max(a.unit, 1))
	s.tiles = nil
	for at := a.first; at < a.first+count; at++ {
		x := a.left(at)
		fill := lab.Faint
		ringed := at == i || at == j
		if ringed || between && i < at && at < j {
			fill = tone
		}
		if between && !s.done {
			ringed = at == focus && len(s.past) > 0
		}
		place := area{x + 1.5, s.y + 16, a.unit - 3, 32}
		s.places[at] = place
		s.tiles = append(s.tiles, s.chip(place.x, place.y, place.w, place.h, s.label(at), fill, ringed))
		if room := s.TextWidth(at); (at-a.first)%every == 0 && x+room <= width {
			s.Text(x+max(a.unit, room)/2, s.y+6, at, lab.Muted).With(lab.Middle)
		}
	}
	s.y += 54
	return a
}

// focus is the position to keep in sight: the answer's, once there is one.
func (s *scene) focus(at int) int {
	if s.done && s.t.j != nowhere {
		return s.t.j
	}
	return at
}

// stepForm is a way to draw a step of the history.
type stepForm int

const (
	asSpan   stepForm = iota // a bar from i to j
	asPair                   // a dot on each
	asSearch                 // a bar, with a dot on x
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
	other := runOf(s.runs, doesNotSort)
	otherCaption, ownCaption := "order.given", "order.sorted"
	if s.t == other {
		other = runOf(s.runs, rightID)
		otherCaption, ownCaption = ownCaption, otherCaption
	}
	s.Text(0, s.y+4, lab.M(otherCaption, "name", other.name()), lab.Ink).With(lab.Thick)
	finished := &scene{Canvas: s.Canvas, input: other.in, t: other, done: true, y: s.y + 16, places: map[int]area{}}
	finished.drawTiles(s.historyWidth(), other.j, false)
	s.Text(0, finished.y+10, lab.M(ownCaption, "name", s.t.name()), lab.Ink).With(lab.Thick)
	s.y = finished.y + 22
}

func (s *scene) drawList(focus int, form stepForm) {
	s.Text(s.Width, s.y+42, s.gauge(), lab.Muted).With(lab.End)
	s.drawHistory(s.drawRow(focus, form), historyRows, form)
}

// drawRow draws the tiles, and leaves room beside them for the history's numbers.
func (s *scene) drawRow(focus int, form stepForm) axis {
	return s.drawTiles(s.historyWidth(), s.focus(focus), form != asPair)
}

// gauge is the heading over the numbers at the end of the history's lines.
func (s *scene) gauge() any {
	if s.id == "two_sum" && s.t.id == bruteForceID {
		return lab.M("gauge.two_pointers")
	}
	return lab.M("gauge." + s.id)
}

func (s *scene) historyWidth() float64 {
	gutter := s.TextWidth(s.gauge())
	for n := range s.t.steps {
		if n < historyRows || n >= len(s.past)-historyRows && n < len(s.past) {
			gutter = max(gutter, s.TextWidth(s.t.steps[n].x)+14)
		}
	}
	return s.Width - gutter - 4
}

// drawHistory draws the latest steps, one a line. If they do not lie under the tiles, they get a scale of their own.
func (s *scene) drawHistory(a axis, rows int, form stepForm) {
	const line = 14
	rows = min(rows, len(s.t.steps))
	shown := s.past[max(0, len(s.past)-rows):]
	if a.count < s.size() || a.count == 0 {
		low, high := extent(shown)
		outside := low < a.first || high >= a.first+a.count
		if form != asSpan && low <= high && outside {
			a = axis{low, high - low + 1, s.historyWidth() / float64(high-low+1)}
			s.Text(0, s.y+6, lab.M("scale", "low", low, "high", high), lab.Muted)
		}
		s.y += 16
	}
	for n, step := range shown {
		y := s.y + line/2 + float64(line*n)
		fill := lab.Soft
		number := lab.Muted
		weight := lab.Style(0)
		current := !s.done && n == len(shown)-1
		isAnswer := s.done && step.i == s.t.i && step.j == s.t.j
		if current || isAnswer {
			fill = lab.Soft | lab.Outline | lab.Thick
			number = lab.Ink
			weight = lab.Thick
		}
		s.Line(0, y, a.left(a.first+a.count), y, lab.Faint).With(lab.Soft)
		if form == asPair {
			s.Line(a.centre(step.i), y, a.centre(step.j), y, step.tone).With(weight)
			s.Circle(a.centre(step.i), y, 4, step.tone)
			s.Circle(a.centre(step.j), y, 4, step.tone)
		} else if step.j >= a.first && step.i < a.first+a.count {
			s.Rect(a.left(step.i)+1.5, y-5, max(2, a.left(step.j+1)-a.left(step.i)-3), 10, step.tone).With(fill | lab.Outline)
		}
		if form == asSearch && step.x >= step.i {
			s.Circle(a.centre(step.x), y, 3.5, step.tone)
		}
		if step.tone != routineTone {
			number = step.tone
			s.Text(s.Width-s.TextWidth(step.x)-3, y, signs[step.tone], number).With(lab.End)
		}
		s.Text(s.Width, y, step.x, number).With(lab.End | weight)
	}
	// The room of the lines to come is kept, so that the stepper does not move under the pointer.
	s.rule(float64(line*rows) + 4)
	s.y += 4
}

// extent returns the positions that some steps span. For no steps, low is above high.
func extent(steps []step) (low, high int) {
	low, high = lab.MaxExact, -lab.MaxExact
	for _, step := range steps {
		low, high = min(low, step.i), max(high, step.j)
	}
	return low, high
}
