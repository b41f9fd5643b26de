package patterns

import "recount/core/lab"

// scene is one solution at one step, on a canvas that is filled from the top down.
type scene struct {
	*lab.Canvas
	input
	t *trace
	// runs are all the solutions, t among them.
	runs []*trace
	// past are the steps so far, and now is the last of them, if any. done says that the answer is out.
	past []step
	now  step
	done bool
	y    float64
}

func (m *race) draw(c *lab.Canvas) {
	var ids []string
	for _, t := range m.runs {
		ids = append(ids, t.id)
	}
	t := m.solution(c.Choose("_solution", ids, func(id string) any { return m.solution(id).words("name") }))
	// A run that was recorded to its end has one more step, which gives the answer.
	whole, last := t.taken <= mostSteps, len(t.steps)
	if whole {
		last++
	}
	at := c.Step("_step", last, last)
	s := &scene{Canvas: c, input: *t.in, t: t, runs: m.runs, past: t.steps[:min(at, len(t.steps))], now: step{i: -1, j: -1}, done: at > len(t.steps)}
	if len(s.past) > 0 {
		s.now = s.past[len(s.past)-1]
	} else if s.id == "descendants" {
		s.now.held, s.now.height = []int{s.start}, 1 // the walk begins with its root on the stack
	}

	if s.done || at == 0 {
		s.speak("sentence", t.words("idea"), nil)
	}
	if s.done {
		s.speak("done."+string(t.outcome), t.value, m.runs[0].value)
	} else if at > 0 {
		s.speak("step", s.say("step."+s.now.event, s.now.i, s.now.j, s.now.x, s.second()), s.now.operations)
	}
	if !whole {
		s.speak("step.cut", mostSteps, nil)
	}
	s.drawBoard(m.runs)
	m.pattern.draw(s)

	for _, rival := range m.runs {
		if rival.outcome == lucky {
			s.offer("button.break", rival.words("name"), "break:"+rival.id)
		}
	}
	if m.generated && m.size() > 0 && len(m.source) <= lab.LongText {
		s.offer("button.edit", nil, "edit")
	}
}

func (m *race) solution(id string) *trace {
	for _, t := range m.runs {
		if t.id == id {
			return t
		}
	}
	return nil
}

// second is the step's second number or, where a word was given one, its signature.
func (s *scene) second() any {
	if s.t.keys != nil {
		return lab.Excerpt(s.t.keys[s.now.x-1], 24)
	}
	return s.now.y
}

// marks returns the marks made so far.
func (s *scene) marks() []mark {
	if s.done {
		return s.t.marks
	}
	return s.t.marks[:s.now.marks]
}

// signs say without colour what a tone means.
var signs = [...]string{lab.Good: "✓", lab.Warn: "!", lab.Bad: "✕", lab.Muted: "–"}

// drawBoard lists the solutions with their answers and counts. Pressing a line shows that solution at work.
func (s *scene) drawBoard(runs []*trace) {
	const line = 24
	var nameW, answerW, verdictW, most float64
	answers := make([]any, len(runs))
	for n, t := range runs {
		value, operations := t.cells()
		if answers[n] = value; value == nil && s.Narrow() {
			answers[n] = phrase("short.", string(t.outcome))
		}
		nameW, answerW = max(nameW, s.measure(t.words("name"))), max(answerW, s.measure(answers[n]))
		if verdictW = max(verdictW, s.measure(t.outcome)); operations != nil {
			most = max(most, float64(t.operations))
		}
	}
	answerHead, countHead := phrase("col.", "value"), phrase("col.", "operations")
	if s.accepts != nil {
		answerHead = phrase("board.", "positions")
	}
	answerW, countW := max(answerW, s.measure(answerHead)), max(s.measure(most), s.measure(countHead))
	// Columns give way as the room shrinks: first the bars and the verdicts, then the counts.
	answerX := min(nameW+answerW+44, s.Width-4)
	countX, roomy := answerX+verdictW+countW+24, true
	if countX > s.Width-40 {
		countX, roomy = s.Width-4, false
		answerX = max(answerX-20, min(answerX, countX-countW-8))
	}
	counted := answerX+countW <= countX
	s.write(answerX, 6, answerHead, lab.Muted, lab.End)
	if counted {
		s.write(countX, 6, countHead, lab.Muted, lab.End)
	}
	s.y = 16
	for n, t := range runs {
		y, tone, name := s.y+line/2, t.tone(), t.words("name")
		row := s.Rect(0, s.y, s.Width, line, lab.Faint).With(lab.Soft).OnPress(lab.Button{Label: name.(lab.Msg), Set: lab.Params{"_solution": t.id}})
		if t == s.t {
			row.Tone = lab.Accent
		}
		s.write(12, y, signs[tone], tone, lab.Middle|lab.Thick)
		s.write(24, y, name, lab.Ink, 0)
		s.write(answerX, y, answers[n], tone, lab.End|lab.Thick)
		_, operations := t.cells()
		if counted {
			s.write(countX, y, operations, lab.Ink, lab.End)
		}
		if roomy {
			s.write(answerX+14, y, t.outcome, tone, 0)
			if operations != nil {
				s.Rect(countX+10, y-4, max(1, (s.Width-countX-18)*float64(t.operations)/max(most, 1)), 8, lab.Muted)
			}
		}
		s.y += line
	}
	s.y += 14
}

func (s *scene) speak(key string, x, y any) { s.Say(s.say(key, -1, -1, x, y)) }

func (s *scene) offer(key string, x any, action string) {
	s.Button(lab.Button{Label: s.say(key, -1, -1, x, nil), Action: action})
}

// rule ends a part of the picture with a faint line.
func (s *scene) rule(below float64) {
	s.y += below
	s.Line(0, s.y, s.Width, s.y, lab.Faint)
}

func (s *scene) box(x, y, w, h float64, tone lab.Tone, style lab.Style) {
	s.Rect(x, y, w, h, tone).With(style)
}

func (s *scene) stroke(x1, y1, x2, y2 float64, tone lab.Tone, style lab.Style) {
	s.Line(x1, y1, x2, y2, tone).With(style)
}

func (s *scene) measure(value any) float64 { return s.TextWidth(value) }

func (s *scene) write(x, y float64, value any, tone lab.Tone, style lab.Style) {
	s.Text(x, y, value, tone).With(style)
}

// chip draws a value in a box. A Faint one is untouched, and a ringed one is the subject of this step.
func (s *scene) chip(x, y, w, h float64, value any, tone lab.Tone, ringed bool) {
	style := lab.Soft | lab.Outline
	if ringed {
		style |= lab.Thick
	}
	s.box(x, y, w, h, tone, style)
	if style = lab.Middle; ringed {
		style |= lab.Thick
	}
	if h >= 30 && w >= max(46, s.measure(value)*1.3) {
		style |= lab.Large
	}
	s.write(x+w/2, y+h/2, value, lab.Ink, style)
}

// drawHeld draws as much of the top of the stack, or of the newest in the map, as fits on a line.
func (s *scene) drawHeld() {
	if s.t.id == "brute_force" {
		return
	}
	title := s.tell("held."+s.id, s.now.height, nil)
	s.write(0, s.y+8, title, lab.Muted, 0)
	held, room := s.now.held, s.Width-16
	from := len(held)
	for ; from > 0 && room >= s.chipWidth(held[from-1])+4; from-- {
		room -= s.chipWidth(held[from-1]) + 4
	}
	x := 1.0
	if len(held)-from < s.now.height {
		s.write(0, s.y+31, "…", lab.Muted, 0)
		x = 16
	}
	for _, item := range held[from:] {
		s.chip(x, s.y+20, s.chipWidth(item), 22, s.label(item), lab.Warn, false)
		x += s.chipWidth(item) + 4
	}
	s.rule(45)
}

func (s *scene) chipWidth(item int) float64 { return max(24, s.measure(s.label(item))+12) }
