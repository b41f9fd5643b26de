package exercises

import (
	"recount/core/lab"
	"recount/core/source"
)

// Ending is how a collector stopped. Besides these, it may have had "no_function", or returned "no_array",
// a record with "no_id", or "too_many". Each ending but Returned has a sentence "exercise.outcome.<ending>".
type Ending string

// The endings that the judge tells apart.
const (
	Returned Ending = "returned"
	// ReturnedEarly is Returned while a call to the api was still unanswered.
	ReturnedEarly Ending = "returned_early"
	// Threw is an error that the collector raised on purpose, and Crashed any other, such as a misspelt name.
	Threw   Ending = "threw"
	Crashed Ending = "crashed"
	CutOff  Ending = "cut_off"
)

// Verdict is how a collector did on one seed.
type Verdict struct {
	*Run
	Passed bool
	// Outcome says so in a sentence.
	Outcome lab.Msg
	// Copied says that the collector returned a copy. If not, Missed and Duplicated are 0, and Fates tell what it was sent.
	Copied             bool
	Missed, Duplicated int
	Requests, Waits    int
	// Fates has a tone for each row, in id order.
	Fates []lab.Tone
	// Losses say why rows of the copy were missed or repeated.
	Losses []source.Loss
}

// Judge compares the ids that a collector returned with the truth.
func (r *Run) Judge(ending Ending, ids []string) Verdict {
	if r.calls > Budget {
		ending = CutOff
	}
	v := Verdict{Run: r, Copied: ending == Returned || ending == ReturnedEarly, Requests: r.api.Requests, Waits: r.api.Waits}
	if !v.Copied {
		ids = r.sent
	}
	audit, unknown := r.api.Audit(ids)
	for row := range source.Row(r.api.Data().Len()) {
		v.Fates = append(v.Fates, audit.Fate(row))
	}
	if v.Copied {
		v.Missed, v.Duplicated, v.Losses = audit.Missed, audit.Duplicated, audit.Losses()
	}

	outcome, unknownID, second := string(ending), "", v.Requests-r.firstSync
	switch {
	case ending == Threw && r.Token() != source.FullScope:
		outcome, v.Passed = "warned", true
	case !v.Copied:
	case len(unknown) > 0:
		outcome, unknownID = "invented", lab.Excerpt(unknown[0], 40)
	case v.Missed > 0 && ending == ReturnedEarly:
		v.Losses = nil // they would blame the paging
	case v.Missed > 0:
		outcome = "silent_loss"
	case v.Duplicated > 0:
		outcome = "duplicates"
	case r.exercise.secondSync > 0 && second > r.exercise.secondSync:
		outcome = "wasteful"
	default:
		outcome, v.Passed = "complete", true
	}
	v.Outcome = lab.M("exercise.outcome."+outcome, "due", audit.Due, "missed", v.Missed, "duplicated", v.Duplicated,
		"id", unknownID, "budget", Budget, "second", second, "allowed", r.exercise.secondSync)
	return v
}

// Report is the verdicts of one press of Run or Check.
type Report []Verdict

// Passes counts the seeds that passed.
func (r Report) Passes() (passes int) {
	for i := range r {
		if r[i].Passed {
			passes++
		}
	}
	return passes
}

// Shown is the index of the verdict to show in full: the first that failed, or else the first.
func (r Report) Shown() int {
	for i := range r {
		if !r[i].Passed {
			return i
		}
	}
	return 0
}
