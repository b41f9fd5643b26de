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

// ask makes a question whose answer is a cell, and whose reason is a finding.
func ask(id string, given lab.Params, tolerance float64, table, row, column, finding string) lab.Question {
	return lab.Question{ID: id, Given: given, Tolerance: tolerance, Answer: func(r *lab.Result) lab.Answer {
		value := r.Int(table, row, column)
		return lab.Answer{Value: value, Why: lab.M("why."+id, "value", value, "finding", r.Finding(finding).Msg)}
	}}
}

var questions = []lab.Question{
	ask("ranges", nil, 0, "summary", "ranges", "value", "merged"),
	ask("unsorted", nil, 0, "algorithms", "unsorted", "lost", "merged"),
	ask("pairs", lab.Params{"periods": "", "days": "100000"}, 0.4, "algorithms", "brute_force", "comparisons", "algorithms"),
	ask("peak", lab.Params{"ends": "half_open"}, 0, "summary", "peak", "value", "peaks"),
}
