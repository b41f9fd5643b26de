package limiters

import (
	"recount/core/lab"
	"recount/core/random"
)

func student(r *random.Rand) lab.Params {
	return lab.Params{
		"seed":          lab.Number(r.Intn(1_000_000)),
		"limit":         lab.Number(r.Between(6, 60)),
		"pods":          lab.Number(r.Between(3, 24)),
		"threads":       lab.Number(r.Between(4, 12)),
		"race_capacity": lab.Number(r.Between(40, 120)),
	}
}

// readOff answers with a cell, and gives a finding as the reason.
func readOff(table, row, column, finding string) func(*lab.Result) lab.Answer {
	return func(r *lab.Result) lab.Answer {
		return lab.Answer{Value: r.Int(table, row, column), Why: r.Finding(finding).Msg}
	}
}

var questions = []lab.Question{
	{ID: "edge", Given: lab.Params{"traffic": "edge"}, Answer: readOff("algorithms", "fixed_window", "worst_window", "headline")},
	{ID: "bot", Given: lab.Params{"traffic": "bot"}, Tolerance: 0.1, Answer: readOff("algorithms", "token_bucket", "worst_window", "headline")},
	{
		ID: "strictest", Options: []lab.Word{"fixed_window", "sliding_log", "sliding_counter", "token_bucket"},
		Answer: func(r *lab.Result) lab.Answer {
			best := algorithmIDs[byLog]
			for _, id := range algorithmIDs[:byBucket+1] {
				if r.Int("algorithms", id, "worst_window") < r.Int("algorithms", best, "worst_window") {
					best = id
				}
			}
			return lab.Answer{Value: lab.Word(best), Why: r.Finding("algorithms").Msg}
		},
	},
	{ID: "unlocked", Tolerance: 0.35, Answer: readOff("race", "unlocked", "allowed", "race")},
	{ID: "own_counters", Answer: readOff("pods", "own_counters", "allowed", "pods")},
}
