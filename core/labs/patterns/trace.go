package patterns

import (
	"slices"

	"recount/core/lab"
)

const (
	// mostSteps is how many steps of a run are kept for the stepper. The rest are only counted.
	mostSteps = 500
	// mostHeld is how much of the top of a stack a step remembers.
	mostHeld = 20
)

// event is a kind of step. Its sentence is the string "step.<name>".
type event struct {
	name string
	tone lab.Tone
}

const routineTone = lab.Accent

func routine(name string) event { return event{name, routineTone} }

// progress is a step towards the answer.
func progress(name string) event { return event{name, lab.Good} }

// fault is the moment at which a mistake acts.
func fault(name string) event { return event{name, lab.Bad} }

// step is one thing that a solution did.
type step struct {
	event
	// i and j are positions, and x and y numbers. The event's sentence has them by these names, and says what they mean.
	i, j, x, y int
	// The rest is the trace as it was then: its operations, how many marks it had, and the height and top of what it held.
	operations, marks, height int
	held                      []int
}

// mark ties an item to another: a cell to the one that it was reached from, a word to its group.
type mark struct{ item, to int }

// trace watches one solution at work.
type trace struct {
	// id is rightID, bruteForceID or a mistake's.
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

	// taken counts all steps, the unrecorded too.
	taken int
	steps []step
	marks []mark

	answer
	outcome lab.Word
}

// pastBound unwinds a solution that has used up its operations, which spares every loop a check of its own.
type pastBound struct{}

func (t *trace) run(solve solver) {
	defer func() {
		switch cause := recover(); cause {
		case nil:
		case pastBound{}:
			t.answer = plain(notRun)
		default:
			panic(cause)
		}
	}()
	t.answer = solve(t.in, t)
}

func (t *trace) count(operations int) {
	t.operations += operations
	if t.operations > t.bound {
		panic(pastBound{})
	}
}

func (t *trace) mark(item, to int) {
	if t.taken < mostSteps {
		t.marks = append(t.marks, mark{item, to})
	}
}

func (t *trace) step(happened event, i, j, x, y int) {
	t.taken++
	if t.taken <= mostSteps {
		t.record(happened, i, j, x, y)
	}
}

func (t *trace) record(happened event, i, j, x, y int) {
	t.steps = append(t.steps, step{
		event: happened, i: i, j: j, x: x, y: y,
		operations: t.operations, marks: len(t.marks), height: len(t.held),
		held: slices.Clone(t.held[max(0, len(t.held)-mostHeld):]),
	})
}

func (t *trace) top() int { return t.held[len(t.held)-1] }

func (t *trace) pop() int {
	top := t.top()
	t.held = t.held[:len(t.held)-1]
	return top
}
