package patterns

import (
	"math"

	"recount/core/lab"
)

// allowance is how many operations a rival may spend beyond twice those of the right algorithm.
const allowance = 5_000_000

// The outcomes, besides crashes, neverEnds and notRun.
const (
	right    lab.Word = "right"
	lucky    lab.Word = "lucky"
	wrong    lab.Word = "wrong"
	wasteful lab.Word = "wasteful"
)

// race is every solution of one pattern, run on one input.
type race struct {
	*input
	// runs are the right algorithm, brute force, and then the mistakes.
	runs []*trace
}

func newRace(in *input) *race {
	truth := in.truth()
	m := &race{in, []*trace{truth, truth.rival("brute_force")}}
	for _, mistake := range in.mistakes {
		m.runs = append(m.runs, truth.rival(mistake))
	}
	return m
}

// truth runs the right algorithm, which only the limits on input bound.
func (in *input) truth() *trace {
	t := &trace{id: "right", in: in, bound: math.MaxInt, outcome: right}
	t.run(in.solve)
	return t
}

// rival runs brute force or a mistake, and judges it by this run.
func (t *trace) rival(id string) *trace {
	r := &trace{id: id, in: t.in, bound: allowance + 2*t.operations}
	solve, agreed := t.in.solve, lucky
	if id == "brute_force" {
		solve, agreed = t.in.brute, right
	}
	r.run(solve)
	word, _ := r.value.(lab.Word)
	switch {
	case word != "" && word != none:
		r.outcome = word
	case r.value != t.value && (t.in.accepts == nil || !t.in.accepts(r.in, r.answer)):
		r.outcome = wrong
	case r.repeats > 0:
		r.outcome = wasteful
	default:
		r.outcome = agreed
	}
	return r
}

func (t *trace) failed() bool { return t.tone() == lab.Bad }

func (t *trace) tone() lab.Tone {
	switch t.outcome {
	case right:
		return lab.Good
	case lucky:
		return lab.Warn
	case notRun:
		return lab.Muted
	}
	return lab.Bad
}

// words returns one of the strings that each solution has: its "name" or its "idea".
func (t *trace) words(kind string) any { return phrase(kind+"."+t.in.id+".", t.id) }
