package faults

import (
	"recount/core/lab"
	"recount/core/random"
)

var studentRanges = [...]struct {
	name        string
	least, most int
}{
	{"seed", 0, 999_999}, {"open_rows", 1200, 4000}, {"history_rows", 0, 0}, {"page_size", 41, 80},
	{"stamp_step", 90, 240}, {"lose_every", 5, 12}, {"quota", 4, 12},
}

func student(r *random.Rand) lab.Params {
	params := lab.Params{}
	for _, p := range &studentRanges {
		params[p.name] = lab.Number(r.Between(p.least, p.most))
	}
	return params
}

// outcomeOf answers with how the trial with that id ended.
func outcomeOf(r *lab.Result, id, why string) lab.Answer {
	outcome, _ := r.Cell("outcomes", id, "outcome")
	return lab.Answer{Value: outcome, Why: lab.M(why, "outcome", outcome,
		"missed", r.Int("outcomes", id, "missed"), "requests", r.Int("outcomes", id, "requests"))}
}

var questions = []lab.Question{
	{
		ID: "clipped", Given: lab.Params{"faults": "clipping"}, Tolerance: 0.1,
		Answer: func(r *lab.Result) lab.Answer {
			answer := outcomeOf(r, "clipping.offset_total", "why.clipped")
			answer.Value, _ = answer.Why.Arg("missed")
			return answer
		},
	},
	{
		ID: "past_the_group", Given: lab.Params{"faults": "timestamp_ties"}, Free: "page_size",
		Answer: func(r *lab.Result) lab.Answer {
			answer := outcomeOf(r, "timestamp_ties.watermark_gte", "why.past_the_group")
			answer.Met, answer.Value = answer.Value == outcomeIDs[complete], r.Values.Int("stamp_step")+1
			return answer
		},
	},
	{
		ID: "retried", Given: lab.Params{"faults": "lost_response"}, Options: outcomeIDs[:],
		Answer: func(r *lab.Result) lab.Answer { return outcomeOf(r, "lost_response.blind_retry", "why.retried") },
	},
	{
		ID: "polite", Given: lab.Params{"faults": "limit_as_end,cursor_expiry", "combine": "yes", "stall_every": "1000"}, Options: outcomeIDs[:],
		Answer: func(r *lab.Result) lab.Answer { return outcomeOf(r, together+".blind_retry", "why.polite") },
	},
}
