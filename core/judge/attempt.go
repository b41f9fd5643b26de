package judge

import "recount/core/lab"

// Attempt is one piece of code on its way through some cases. Each case's turn is a run, and they are numbered from 0.
type Attempt struct {
	exercise *Exercise
	runs     []run
}

type run struct {
	Case
	seed, calls int
}

// Check starts an attempt on all the Seeds.
func (e *Exercise) Check() (*Attempt, error) { return e.start(1, Seeds) }

// Try starts an attempt on one seed, as the learner typed it.
func (e *Exercise) Try(seed string) (*Attempt, error) {
	declared := lab.Lab{Params: []lab.Param{lab.Seed(1)}}
	v, err := declared.Check(lab.Params{"seed": seed})
	if err != nil {
		return nil, err
	}
	return e.start(v.Int("seed"), 1)
}

func (e *Exercise) start(firstSeed, count int) (*Attempt, error) {
	a := &Attempt{exercise: e}
	for seed := firstSeed; seed < firstSeed+count; seed++ {
		opened, err := e.Open(seed)
		if err != nil {
			return nil, err
		}
		a.runs = append(a.runs, run{Case: opened, seed: seed})
	}
	return a, nil
}

// Runs is the number of runs.
func (a *Attempt) Runs() int { return len(a.runs) }

// NextRound is the method by which the runner of the code asks for Case.NextRound. It is outside the budget.
const NextRound = "next_round"

// Answer replies to a call in one run. It returns nil to cut the run off: past its budget, or where there is no such run.
func (a *Attempt) Answer(run int, method string, args lab.Params) any {
	if run < 0 || run >= len(a.runs) {
		return nil
	}
	r := &a.runs[run]
	if method == NextRound {
		return r.NextRound()
	}
	r.calls++
	if r.calls > a.exercise.Budget {
		return nil
	}
	return r.Answer(method, args)
}

// Judge takes an ending for each run.
func (a *Attempt) Judge(endings []Ending) (*Report, error) {
	if len(endings) != len(a.runs) {
		return nil, ErrLost
	}
	verdicts := make([]seededVerdict, len(a.runs))
	for i, r := range a.runs {
		ending := endings[i]
		if r.calls > a.exercise.Budget {
			ending = Ending{Kind: CutOff}
		}
		verdicts[i] = seededVerdict{r.Judge(ending), r.seed}
	}
	return newReport(a.exercise.Columns, verdicts), nil
}

// ErrLost refuses endings that belong to no attempt under way.
var ErrLost = lab.Refuse("", "exercise.lost")
