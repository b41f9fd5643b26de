package patterns

import (
	"recount/core/algo/pattern"
	"recount/core/lab"
)

// drawGroups shows the words, and under them a line for each group with its signature.
// A word that is no anagram of its group's first is crossed.
func (s *scene) drawGroups() {
	const line, mostLines = 26, 8
	s.drawTiles(s.Width, s.now.j, false)
	var groups [][]int
	for _, m := range s.marks() {
		if m.to == len(groups) {
			groups = append(groups, nil)
		}
		groups[m.to] = append(groups[m.to], m.item)
	}
	lines := 0
	for _, m := range s.t.marks {
		lines = min(max(lines, m.to+1), mostLines)
	}
	first := max(0, s.now.x-mostLines)
	if s.done {
		first = 0
	}
	keyW := min(s.Width/4, 110)
	for group := first; group < min(len(groups), first+mostLines); group++ {
		y, x := s.y+4+float64(line*(group-first)), keyW+34
		var key any = group + 1
		if s.t.keys != nil {
			key = s.fit(s.t.keys[group], keyW)
		}
		s.Text(keyW, y+11, key, lab.Muted).With(lab.End | lab.Mono)
		s.Line(keyW+6, y+11, x-6, y+11, lab.Muted).With(lab.Arrow)
		signature := pattern.Signature(s.names[groups[group][0]])
		for _, word := range groups[group] {
			label := s.fit(s.names[word], s.Width/2)
			tone := lab.Good
			if pattern.Signature(s.names[word]) != signature {
				label = signs[lab.Bad] + " " + label
				tone = lab.Bad
			}
			width := s.TextWidth(label) + 12
			if x+width > s.Width-14 {
				s.Text(x, y+11, "…", lab.Muted)
				break
			}
			chip := s.chip(x, y, width, 22, label, tone, word == s.now.i && !s.done)
			s.flyFrom(word, chip.named("word", word))
			x += width + 4
		}
	}
	s.rule(float64(line*lines) + 6)
	if len(groups) > mostLines {
		s.Say(lab.M("groups.part", "shown", mostLines, "count", len(groups)))
	}
}
