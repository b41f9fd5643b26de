package patterns

import "recount/core/lab"

func phrase(prefix, name string) any { return lab.M(prefix + name) }

// say makes a sentence about two positions. Any such sentence may name them, their items and the problem's numbers.
func (in *input) say(key string, i, j int, x, y any) lab.Msg {
	return lab.M(key, "i", i, "j", j, "at_i", in.label(i), "at_j", in.label(j), "x", x, "y", y,
		"n", in.size(), "target", in.target, "window", in.window, "days", in.days, "root", in.label(in.start))
}

// tell makes a phrase about one or two values, to go into a sentence or a picture.
func (in *input) tell(key string, x, y any) any { return in.say(key, -1, -1, x, y) }

func (in *input) find(r *lab.Result, id string, tone lab.Tone, key string, x, y any) {
	r.Find(id, tone, in.say(key, -1, -1, x, y))
}

func (in *input) front(r *lab.Result, id string, tone lab.Tone, key string, x, y any) {
	r.Front(id, tone, in.say(key, -1, -1, x, y))
}

func (m *race) addFindings(r *lab.Result) {
	truth, brute := m.runs[0], m.runs[1]
	key := "answer." + m.id
	if truth.value == none || truth.value == false || m.id == "lower_bound" && truth.i == m.offset+m.size() {
		key += ".none"
	}
	var failed lab.List
	passed := 0
	for _, t := range m.runs[2:] {
		if t.outcome == lucky {
			passed++
		} else if t.failed() {
			failed = append(failed, m.tell("failure", t.words("name"), t.outcome))
		}
	}
	verdict, tone := "verdict.some", lab.Warn
	switch passed {
	case len(m.mistakes):
		verdict = "verdict.all"
	case 0:
		verdict, tone = "verdict.none", lab.Good
	}
	var answer any = m.say(key, truth.i, truth.j, truth.value, nil)
	m.front(r, "headline", tone, "sentences", answer, m.tell(verdict, passed, len(m.mistakes)))

	cost, spent := "cost.more", brute.operations
	switch {
	case brute.outcome == notRun:
		cost, spent = "cost.not_run", brute.bound
	case brute.operations <= truth.operations:
		cost = "cost.less"
	}
	m.front(r, "cost", lab.Accent, cost, truth.operations, spent)

	origin := "input.own"
	if m.generated {
		origin = "input.generated"
	} else if m.unsorted != nil {
		origin = "input.sorted"
	}
	about := m.tell(origin, phrase("param.", m.field), nil)
	for _, note := range m.notes() {
		about = m.tell("sentences", about, note)
	}
	m.front(r, "input", lab.Muted, "sentence", about, nil)

	caught := "caught.some"
	if failed == nil {
		caught = "caught.none"
	}
	// The lesson's section on this pattern is far below the first screen, so it gets a report of its own.
	m.find(r, m.id, tone, "sentences", answer, m.tell(caught, failed, nil))
	m.find(r, "solutions", lab.Ink, "operation", phrase("operation.", m.id), nil)
}

// notes say whatever makes the answer differ from that of the items alone, as they were typed.
func (in *input) notes() (notes []any) {
	if in.heading != "" {
		notes = append(notes, in.tell("input.heading", lab.Excerpt(in.heading, 24), nil))
	}
	switch {
	case in.positioned && in.id != "lower_bound":
		notes = append(notes, in.tell("input.position_unused", nil, nil))
	case in.positioned:
		notes = append(notes, in.tell("input.position", in.offset, nil))
	case in.offset > 0:
		notes = append(notes, in.tell("input.offset", in.offset, phrase("param.", "offset")))
	}
	return notes
}
