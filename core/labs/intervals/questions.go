package intervals

import (
	"recount/core/lab"
	"recount/core/random"
)

// student gets periods as text, few enough to work by hand, and written so that they read well inside a question.
func student(r *random.Rand) lab.Params {
	return lab.Params{
		"seed":    lab.Number(r.Intn(1_000_000)),
		"count":   lab.Number(r.Between(500, 1500)),
		"periods": write(generate(r, 6, 24, 6), " – ", ";\n"),
	}
}

var questions = []lab.Question{
	{ID: "ranges", Cell: lab.At("summary", "ranges", "value"), Reason: "merged", Proof: "merge"},
	{ID: "unsorted", Cell: lab.At("algorithms", "unsorted", "lost"), Proof: "merge", ProofView: lab.Params{"_algorithm": "unsorted"}},
	{
		ID: "pairs", Given: lab.Params{"periods": "", "days": "100000"}, Tolerance: 0.4,
		Cell: lab.At("algorithms", "brute_force", "comparisons"), Proof: "work",
	},
	{ID: "peak", Given: lab.Params{"ends": "half_open"}, Cell: lab.At("summary", "peak", "value"), Reason: "peaks", Proof: "sweep"},
}
