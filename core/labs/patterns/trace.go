package patterns

import "recount/core/lab"

const (
	// mostSteps is how many steps of a run are kept for the stepper. The rest are only counted.
	mostSteps = 500
	// mostHeld is how much of the top of a stack a step remembers.
	mostHeld = 20
)

// answer is what a solution returns.
type answer struct {
	// value is an int, a bool, a pair of positions as text, or one of the Words below.
	value any
	// i and j are the positions that it points to, or -1.
	i, j int
}

const (
	none      lab.Word = "none"
	crashes   lab.Word = "crashes"
	neverEnds lab.Word = "never_ends"
	notRun    lab.Word = "not_run"
)

func plain(value any) answer { return answer{value, -1, -1} }

// step is one event. Its sentence is the string "step.<event>", which says what its numbers mean.
type step struct {
	event      string
	tone       lab.Tone
	i, j, x, y int
	// The rest is the trace as it was then.
	operations, marks, height int
	held                      []int
}

// mark ties an item to another: a cell to the one that it was reached from, a word to its group.
type mark struct{ item, to int }

// trace watches one solution at work.
type trace struct {
	// id is "right", "brute_force", or the mistake to make.
	id string
	// in is the input as this solution sees it.
	in                *input
	operations, bound int
	// repeats counts the items that were queued again.
	repeats int
	// held is the stack or the map, as positions.
	held []int
	// found is the whole answer, where its value is only a count.
	found []int
	// keys are the signatures of the groups.
	keys []string

	taken int
	steps []step
	marks []mark

	answer
	outcome lab.Word
}

// pastBound unwinds a solution that has used up its operations, which spares every loop a check of its own.
type pastBound struct{}

func (t *trace) run(solve func(*input, *trace) answer) {
	defer func() {
		if cause := recover(); cause == (pastBound{}) {
			t.answer = plain(notRun)
		} else if cause != nil {
			panic(cause)
		}
	}()
	t.answer = solve(t.in, t)
}

// makes reports whether this run is the one that makes a mistake.
func (t *trace) makes(mistake string) bool { return t.id == mistake }

func (t *trace) count(operations int) {
	if t.operations += operations; t.operations > t.bound {
		panic(pastBound{})
	}
}

func (t *trace) mark(item, to int) {
	if t.taken < mostSteps {
		t.marks = append(t.marks, mark{item, to})
	}
}

// The tones of a step: routine, progress towards the answer, and the moment at which a mistake acts.
const (
	move = lab.Accent
	gain = lab.Good
	slip = lab.Bad
)

func (t *trace) step(tone lab.Tone, event string, i, j, x, y int) {
	if t.taken++; t.taken <= mostSteps {
		top := append([]int(nil), t.held[max(0, len(t.held)-mostHeld):]...)
		t.steps = append(t.steps, step{event, tone, i, j, x, y, t.operations, len(t.marks), len(t.held), top})
	}
}
