package patterns

import "recount/core/lab"

var graphKeys = []lab.Key{
	{Label: lab.Word("visited"), Tone: lab.Good, Style: lab.Soft | lab.Outline},
	{Label: lab.Word("stacked"), Tone: lab.Warn, Style: lab.Soft | lab.Outline},
	{Label: lab.Word("back_link"), Tone: lab.Bad, Style: lab.Dashed, Line: true},
}

// levels lays out the categories nearest to the root, a level to a column, as far as there is room.
func (s *scene) levels(mostLevels, mostPerLevel int) [][]int {
	levels, placed := [][]int{{s.start}}, map[int]int{s.start: 1}
	for len(levels) < mostLevels {
		var next []int
		for _, parent := range levels[len(levels)-1] {
			for _, child := range s.children[parent] {
				if placed[child] == 0 && len(next) < mostPerLevel {
					placed[child], next = 1, append(next, child)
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
	rows, widest := 2, 0.0
	for _, level := range levels {
		rows = max(rows, len(level))
		for _, node := range level {
			widest = max(widest, s.chipWidth(node))
		}
	}
	column, height := s.Width/float64(len(levels)), float64(line*rows)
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
	visits, stacked := map[int]int{}, s.stacked()
	for _, m := range s.marks() {
		visits[m.item]++
	}
	for _, node := range nodes {
		from, drawn := place[node], map[int]int{}
		for _, child := range s.children[node] {
			to, shown := place[child]
			if !shown || drawn[child] > 0 {
				continue
			}
			drawn[child]++
			out, in := from.X+width/2, to.X-width/2-2
			if to.X > from.X {
				s.stroke(out, from.Y, in, to.Y, lab.Muted, lab.Arrow)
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
		at, tone := place[node], lab.Faint
		switch {
		case visits[node] > 1:
			tone = lab.Bad
			s.write(at.X+width/2+2, at.Y-8, s.tell("times", visits[node], nil), tone, lab.Thick)
		case visits[node] > 0:
			tone = lab.Good
			s.write(at.X+width/2+2, at.Y-8, signs[tone], tone, 0)
		case stacked[node] > 0:
			tone = lab.Warn
		}
		s.box(at.X-width/2, at.Y-tall/2, width, tall, lab.Ink, lab.Paper)
		s.chip(at.X-width/2, at.Y-tall/2, width, tall, s.fit(s.names[node], width), tone, node == s.now.i && !s.done)
	}
	s.y = s.Legend(s.y+height+30, graphKeys...)
	s.drawHeld()
	if len(nodes) < len(s.names) {
		s.speak("graph.part", len(nodes), nil)
	}
}

// stacked counts how often each category is on the stack. A step remembers only the top, so the walk is replayed.
func (s *scene) stacked() []int {
	counts := make([]int, len(s.names))
	if s.t.id == "brute_force" {
		return counts
	}
	counts[s.start] = 1
	for _, step := range s.past {
		counts[step.i]--
		if step.event == "graph.visit" || step.event == "graph.again" {
			for _, child := range s.children[step.i] {
				counts[child]++
			}
		}
	}
	return counts
}

// fit shortens a name to a width.
func (s *scene) fit(name string, width float64) string {
	letters := 24
	for letters > 1 && s.measure(lab.Excerpt(name, letters)) > width-4 {
		letters--
	}
	return lab.Excerpt(name, letters)
}
