package costs

import (
	"recount/core/lab"
	"recount/core/random"
)

func student(r *random.Rand) lab.Params {
	return lab.Params{
		"seed":      lab.Number(r.Intn(1_000_000)),
		"items":     lab.Number(r.Between(800, 4000)),
		"increment": lab.Number(r.Between(5, 25)),
		"compared":  lab.Number(r.Between(300, 900)),
	}
}

var questions = []lab.Question{
	{
		ID: "constant_copies", Given: lab.Params{"growth": "constant"}, Tolerance: 0.2,
		Answer: func(r *lab.Result) lab.Answer {
			return lab.Answer{Value: r.Int("arrays", "constant", "copies"), Why: r.Finding("headline").Msg}
		},
	},
	{
		ID: "final_slots", Given: lab.Params{"hash": "good"},
		Answer: func(r *lab.Result) lab.Answer {
			slots := r.Int("maps", "good", "slots")
			return lab.Answer{Value: slots, Why: lab.M("why.final_slots", "slots", slots, "half", slots/2, "limit", slots*3/8)}
		},
	},
	{
		ID: "sorted_median", Tolerance: 0.3,
		Answer: func(r *lab.Result) lab.Answer {
			return lab.Answer{Value: r.Int("quickselect", "first_sorted", "most"), Why: r.Finding("median").Msg}
		},
	},
	{
		ID: "heap_shape", Options: shapes[:],
		Answer: func(r *lab.Result) lab.Answer {
			shape, _ := r.Cell("orders", "heap_sort", "closest")
			return lab.Answer{Value: shape, Why: lab.M("why.heap_shape", "count", r.Int("orders", "heap_sort", "comparisons"),
				"doubling", lab.F(r.Float("orders", "heap_sort", "doubling"), 2))}
		},
	},
}
