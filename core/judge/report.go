package judge

import (
	"slices"

	"recount/core/lab"
)

// SeedsTable is the id of a check's table that has a row for each seed, labelled with its outcome.
const SeedsTable = "exercise_seeds"

// Report is the judgement on an attempt.
type Report struct {
	// Result has a headline, the SeedsTable of a check, the counts, and the figures of the run that is shown.
	Result *lab.Result
	// Passed says that every run did.
	Passed bool
	// Shown is the run that is told in full, and Seed its seed: the first that failed, or else the first.
	Shown, Seed int
}

type seededVerdict struct {
	Verdict
	seed int
}

func newReport(columns []lab.Column, verdicts []seededVerdict) *Report {
	at := max(0, slices.IndexFunc(verdicts, func(v seededVerdict) bool { return !v.Passed }))
	shown := verdicts[at]
	several := len(verdicts) > 1

	r := &lab.Result{}
	r.Front("exercise", lab.BadIf(!shown.Passed), headline(verdicts, shown))
	if several {
		addSeeds(r, verdicts)
	}
	counts := r.NewTable("exercise_counts", columns...)
	if !several || !shown.Passed {
		counts.Add("seed", shown.Counts...).Label = lab.M("exercise.row.seed", "seed", lab.Number(shown.seed))
		if shown.Explain != nil {
			shown.Explain(r)
		}
	}
	if several {
		counts.Add("all", totals(len(columns), verdicts)...).Label = lab.M("exercise.row.all", "seeds", len(verdicts))
	}
	return &Report{Result: r, Passed: shown.Passed, Shown: at, Seed: shown.seed}
}

func headline(verdicts []seededVerdict, shown seededVerdict) lab.Msg {
	passes := 0
	for _, v := range verdicts {
		if v.Passed {
			passes++
		}
	}
	key := "exercise.some"
	switch {
	case len(verdicts) == 1:
		key = "exercise.one"
	case passes == len(verdicts):
		key = "exercise.every"
	}
	return lab.M(key, "passes", passes, "seeds", len(verdicts), "seed", lab.Number(shown.seed), "outcome", shown.Outcome)
}

func addSeeds(r *lab.Result, verdicts []seededVerdict) {
	seeds := r.NewTable(SeedsTable, lab.Col("passed").PassFail())
	for _, v := range verdicts {
		row := seeds.Add(lab.Number(v.seed), v.Passed)
		row.Label = v.Outcome
		row.Tone = lab.BadIf(!v.Passed)
	}
}

// totals adds up each column. One in which nothing was counted stays nil.
func totals(columns int, verdicts []seededVerdict) []any {
	sums := make([]any, columns)
	for _, v := range verdicts {
		for x, cell := range v.Counts {
			if count, counted := cell.(int); counted {
				sum, _ := sums[x].(int)
				sums[x] = sum + count
			}
		}
	}
	return sums
}
