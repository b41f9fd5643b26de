package patterns

import (
	"math"
	"slices"

	"recount/core/lab"
	"recount/core/random"
)

// problem is what one pattern solves, and the ways to solve it. Each has a file, named for its id.
type problem struct {
	id string
	// field is the parameter that holds the input, and most how many items that may have.
	field string
	most  int
	// solve is the algorithm of core/algo/pattern, with its steps traced and its operations counted.
	solve, bruteForce solver
	mistakes          []mistake
	// accepts says whether an answer that differs from solve's is right too. It is nil where only one is.
	accepts func(in *input, got answer) bool
	// generate writes an input as a learner would, and read takes it in.
	generate func(r *random.Rand, size int) string
	read     func(in *input, text string) error
	draw     func(*scene)
}

var catalogue = []*problem{
	&longestUnique, &twoSum, &bestWindow, &twoPointers, &gridPath, &descendants, &lowerBound, &minCapacity, &brackets, &anagrams,
}

// A solver answers a problem, and tells the trace what it does on the way.
type solver func(*input, *trace) answer

// answer is what a solution returns.
type answer struct {
	// value is an int, a bool, a pair of positions as text, none, or the outcome of a run that did not finish.
	value any
	// i and j are the positions that it points to.
	i, j int
}

const (
	// none is the answer where there is no pair, or no way.
	none lab.Word = "none"
	// nowhere is the position of an answer or a step that has none.
	nowhere = -1
)

// plain is an answer that points nowhere.
func plain(value any) answer { return answer{value, nowhere, nowhere} }

// The outcomes of a run.
const (
	right     lab.Word = "right"
	lucky     lab.Word = "lucky"
	wrong     lab.Word = "wrong"
	wasteful  lab.Word = "wasteful"
	crashes   lab.Word = "crashes"
	neverEnds lab.Word = "never_ends"
	notRun    lab.Word = "not_run"
)

// The ids of the two solutions that every problem has.
const (
	rightID      = "right"
	bruteForceID = "brute_force"
)

// allowance is how many operations another solution may spend beyond twice those of the right algorithm.
const allowance = 5_000_000

// model is every solution of one problem, run on one input.
type model struct {
	*input
	// runs are the right algorithm, brute force, and then the mistakes.
	runs []*trace
}

func newModel(in *input) *model {
	correct := runRight(in)
	m := &model{in, []*trace{correct, runAgainst(correct, bruteForceID, in.bruteForce, right)}}
	for _, mistake := range in.mistakes {
		m.runs = append(m.runs, mistake.runAgainst(correct))
	}
	return m
}

func runOf(runs []*trace, id string) *trace {
	return runs[slices.IndexFunc(runs, func(t *trace) bool { return t.id == id })]
}

// runRight runs the right algorithm, which only the limits on input bound.
func runRight(in *input) *trace {
	t := &trace{id: rightID, in: in, bound: math.MaxInt, outcome: right}
	t.run(in.solve)
	return t
}

// runAgainst runs another solution on the input of a correct run. Its outcome is ifAgreed unless it does worse.
func runAgainst(correct *trace, id string, solve solver, ifAgreed lab.Word) *trace {
	t := &trace{id: id, in: correct.in, bound: allowance + 2*correct.operations}
	t.run(solve)
	word, isWord := t.value.(lab.Word)
	switch {
	case isWord && word != none:
		t.outcome = word
	case t.value != correct.value && !t.alsoRight():
		t.outcome = wrong
	case t.repeats > 0:
		t.outcome = wasteful
	default:
		t.outcome = ifAgreed
	}
	return t
}

func (t *trace) alsoRight() bool { return t.in.accepts != nil && t.in.accepts(t.in, t.answer) }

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

func (t *trace) name() lab.Msg { return lab.M("name." + t.in.id + "." + t.id) }

func (t *trace) idea() lab.Msg { return lab.M("idea." + t.in.id + "." + t.id) }
