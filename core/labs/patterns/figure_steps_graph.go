package patterns

import "recount/core/lab"

var graphKeys = []lab.Key{
	{Label: lab.Word("visited"), Tone: lab.Good, Style: lab.Soft | lab.Outline},
	{Label: lab.Word("stacked"), Tone: lab.Warn, Style: lab.Soft | lab.Outline},
	{Label: lab.Word("back_link"), Tone: lab.Bad, Style: lab.Dashed, Line: true},
}

// levels lays out the categories nearest to the root, a level to a column, as far as there is room.
func (s *scene) levels(mostLevels, mostPerLevel int) [][]int {
	levels := [][]int{{s.start}}
	placed := map[int]bool{s.start: true}
	for len(levels) < mostLevels {
		var next []int
		for _, parent := range levels[len(levels)-1] {
			for _, child := range s.children[parent] {
				if !placed[child] && len(next) < mostPerLevel {
					placed[child] = true
					next = append(next, child)
				}
			}
		}
		if next == nil {
			break
		}
		levels = append(levels, next)
	}
	return levels
}

// drawGraph shows the categories from left to right, and under them the stack.
func (s *scene) drawGraph() {
	const line, tall = 28, 22
	levels := s.levels(int(s.Width/60), 7)
	rows := 2
	widest := 0.0
	for _, level := range levels {
		rows = max(rows, len(level))
		for _, node := range level {
			widest = max(widest, s.chipWidth(node))
		}
	}
	column := s.Width / float64(len(levels))
	height := float64(line * rows)
	width := min(max(widest, 34), column-28)
	lane := s.y + height + 16
	var nodes []int
	place := map[int]lab.Point{}
	for depth, level := range levels {
		for row, node := range level {
			nodes = append(nodes, node)
			place[node] = lab.Point{X: column * (float64(depth) + 0.5), Y: s.y + 8 + height*(float64(row)+0.5)/float64(len(level))}
		}
	}
	visits := map[int]int{}
	stacked := s.stacked()
	for _, m := range s.marks() {
		visits[m.item]++
	}
	for _, node := range nodes {
		from := place[node]
		drawn := map[int]bool{}
		for _, child := range s.children[node] {
			to, shown := place[child]
			if !shown || drawn[child] {
				continue
			}
			drawn[child] = true
			out, in := from.X+width/2, to.X-width/2-2
			if to.X > from.X {
				s.Line(out, from.Y, in, to.Y, lab.Muted).With(lab.Arrow)
				continue
			}
			// Any other link goes round by the gaps between the columns, and under them, so that it crosses no name.
			s.Path([]lab.Point{
				{X: out, Y: from.Y + 6}, {X: out + 9, Y: from.Y + 6}, {X: out + 9, Y: lane},
				{X: in - 11, Y: lane}, {X: in - 11, Y: to.Y + 7}, {X: in, Y: to.Y + 7},
			}, lab.Bad).With(lab.Arrow | lab.Dashed)
		}
	}
	for _, node := range nodes {
		at := place[node]
		tone := lab.Faint
		switch {
		case visits[node] > 1:
			tone = lab.Bad
			s.Text(at.X+width/2+2, at.Y-8, lab.M("times", "count", visits[node]), tone).With(lab.Thick)
		case visits[node] > 0:
			tone = lab.Good
			s.Text(at.X+width/2+2, at.Y-8, signs[tone], tone)
		case stacked[node] > 0:
			tone = lab.Warn
		}
		s.Rect(at.X-width/2, at.Y-tall/2, width, tall, lab.Ink).With(lab.Paper)
		s.places[node] = area{at.X - width/2, at.Y - tall/2, width, tall}
		s.chip(at.X-width/2, at.Y-tall/2, width, tall, s.fit(s.names[node], width), tone, node == s.now.i && !s.done)
	}
	s.y = s.Legend(s.y+height+30, graphKeys...)
	s.drawHeld()
	if len(nodes) < len(s.names) {
		s.Say(lab.M("graph.part", "shown", len(nodes), "n", s.size()))
	}
}

// stacked counts how often each category is on the stack. A step remembers only the top, so the walk is replayed.
func (s *scene) stacked() []int {
	counts := make([]int, len(s.names))
	if s.t.id == bruteForceID {
		return counts
	}
	counts[s.start] = 1
	for _, step := range s.past {
		counts[step.i]--
		if step.name == "graph.visit" || step.name == "graph.again" {
			for _, child := range s.children[step.i] {
				counts[child]++
			}
		}
	}
	return counts
}
