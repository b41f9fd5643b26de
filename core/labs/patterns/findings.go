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
	answer := runOf(m.runs, rightID).sentence()
	verdict, tone := m.verdict()
	r.Front("headline", tone, sentences(answer, verdict))
	r.Find("cost", lab.Accent, m.cost())
	r.Find("input", lab.Muted, m.origin())
	r.Effect(m.field, lab.Muted, m.origin())
	// The lesson's section on this pattern is far below the first screen, so it gets a report of its own.
	r.Find(m.id, tone, sentences(answer, m.exposed()))
	r.Find("solutions", lab.Ink, lab.M("operation", "meaning", lab.M("operation."+m.id)))
	m.addReason(r)
}

// addReason sets the mistake that this pattern's question is about beside the right answer.
func (m *model) addReason(r *lab.Result) {
	truth := runOf(m.runs, rightID).value
	switch m.id {
	case "longest_unique":
		r.Find("moves_back", lab.Ink, lab.M("why.moves_back", "truth", truth, "other", runOf(m.runs, "left_moves_back").value))
	case "lower_bound":
		r.Find("low_stays", lab.Ink, lab.M("why.low_stays", "truth", truth, "other", runOf(m.runs, "low_stays").outcome))
	case "min_capacity":
		r.Find("capacity", lab.Ink, lab.M("why.capacity", "truth", truth, "other", runOf(m.runs, "takes_average").value))
	}
}

// sentence says the answer of a run that has one.
func (t *trace) sentence() lab.Msg {
	key := "answer." + t.in.id
	pastTheEnd := t.in.id == "lower_bound" && t.i == t.in.offset+t.in.size()
	if t.value == none || t.value == false || pastTheEnd {
		key += ".none"
	}
	return t.in.about(key, t.i, t.j, "answer", t.value)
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
