package patterns

import "recount/core/lab"

// about makes a sentence that may name two positions, their items and the problem's numbers, besides values of its own.
func (in *input) about(key string, i, j int, own ...any) lab.Msg {
	return lab.M(key, append(own, "i", i, "j", j, "at_i", in.label(i), "at_j", in.label(j),
		"n", in.size(), "target", in.target, "window", in.window, "days", in.days, "root", in.label(in.start))...)
}

func sentences(first, second lab.Msg) lab.Msg {
	return lab.M("sentences", "first", first, "second", second)
}

func (m *model) addFindings(r *lab.Result) {
	answer := m.answerSentence()
	verdict, tone := m.verdict()
	r.Front("headline", tone, sentences(answer, verdict))
	r.Front("cost", lab.Accent, m.cost())
	r.Front("input", lab.Muted, m.origin())
	// The lesson's section on this pattern is far below the first screen, so it gets a report of its own.
	r.Find(m.id, tone, sentences(answer, m.exposed()))
	r.Find("solutions", lab.Ink, lab.M("operation", "meaning", lab.M("operation."+m.id)))
}

func (m *model) answerSentence() lab.Msg {
	correct := runOf(m.runs, rightID)
	key := "answer." + m.id
	pastTheEnd := m.id == "lower_bound" && correct.i == m.offset+m.size()
	if correct.value == none || correct.value == false || pastTheEnd {
		key += ".none"
	}
	return m.about(key, correct.i, correct.j, "answer", correct.value)
}

// verdict says how many mistakes get away with this input.
func (m *model) verdict() (lab.Msg, lab.Tone) {
	passed := 0
	for _, t := range m.runs {
		if t.outcome == lucky {
			passed++
		}
	}
	switch passed {
	case len(m.mistakes):
		return lab.M("verdict.all"), lab.Warn
	case 0:
		return lab.M("verdict.none"), lab.Good
	}
	return lab.M("verdict.some", "passed", passed, "mistakes", len(m.mistakes)), lab.Warn
}

// exposed names the mistakes that fail on this input.
func (m *model) exposed() lab.Msg {
	var failures lab.List
	for _, mistake := range m.mistakes {
		t := runOf(m.runs, mistake.id)
		if t.failed() {
			failures = append(failures, lab.M("failure", "name", t.name(), "how", t.outcome))
		}
	}
	if failures == nil {
		return lab.M("caught.none")
	}
	return lab.M("caught.some", "failures", failures)
}

func (m *model) cost() lab.Msg {
	spent := runOf(m.runs, rightID).operations
	brute := runOf(m.runs, bruteForceID)
	switch {
	case brute.outcome == notRun:
		return lab.M("cost.not_run", "spent", spent, "bound", brute.bound)
	case brute.operations <= spent:
		return lab.M("cost.less", "spent", spent, "brute", brute.operations)
	}
	return lab.M("cost.more", "spent", spent, "brute", brute.operations)
}

// origin says where the items came from, and whatever makes the answer differ from that of the items as they were typed.
func (in *input) origin() lab.Msg {
	key := "input.own"
	if in.generated {
		key = "input.generated"
	} else if in.unsorted != nil {
		key = "input.sorted"
	}
	said := lab.M(key, "field", lab.M("param."+in.field), "n", in.size())
	if in.heading != "" {
		said = sentences(said, lab.M("input.heading", "line", lab.Excerpt(in.heading, 24)))
	}
	switch {
	case in.positioned && in.id != "lower_bound":
		return sentences(said, lab.M("input.position_unused"))
	case in.positioned:
		return sentences(said, lab.M("input.position", "offset", in.offset))
	case in.offset > 0:
		return sentences(said, lab.M("input.offset", "offset", in.offset, "field", lab.M("param.offset")))
	}
	return said
}
