package patterns

import (
	"strconv"
	"strings"

	"recount/core/lab"
	"recount/core/random"
)

func student(r *random.Rand) lab.Params {
	values := drawValues(r, between(r, 7, 9), 3, 30)
	return setting(
		"seed", strconv.Itoa(below(r, 1_000_000)),
		"text", spell(r, between(r, 2, 4), "cdefg")+"abba"+spell(r, between(r, 2, 5), "cdefg"),
		"values", writeValues(values),
		"days", strconv.Itoa(between(r, 3, 4)),
		// No value is half of an odd target, so pairing a value with itself does no harm at first.
		"target", strconv.Itoa(2*below(r, 9)+1),
	)
}

var questions = []lab.Question{
	{ID: "moves_back", Given: setting("pattern", "longest_unique"), Answer: movesBack},
	{ID: "itself", Given: setting("pattern", "two_sum"), Free: "target", Answer: pairsWithItself},
	{ID: "low_stays", Given: setting("pattern", "lower_bound"), Options: []lab.Word{lucky, wrong, crashes, neverEnds}, Answer: lowStays},
	{ID: "capacity", Given: setting("pattern", "min_capacity"), Answer: leastCapacity},
}

func cell(r *lab.Result, solution, column string) any {
	value, _ := r.Cell("solutions", solution, column)
	return value
}

func because(r *lab.Result, key string, value, other any) lab.Answer {
	return lab.Answer{Value: value, Why: lab.M(key, "truth", cell(r, "right", "value"), "other", other)}
}

func movesBack(r *lab.Result) lab.Answer {
	got := cell(r, "left_moves_back", "value")
	return because(r, "why.moves_back", got, got)
}

// Twice the first value always does it, since no true pair can come before.
func pairsWithItself(r *lab.Result) lab.Answer {
	first, _, _ := strings.Cut(r.Values.Text("values"), ",")
	half, _ := strconv.Atoi(first)
	answer := because(r, "why.itself", 2*half, cell(r, "pairs_with_itself", "value"))
	answer.Met = cell(r, "pairs_with_itself", "outcome") == wrong
	return answer
}

func lowStays(r *lab.Result) lab.Answer {
	outcome := cell(r, "low_stays", "outcome")
	return because(r, "why.low_stays", outcome, outcome)
}

func leastCapacity(r *lab.Result) lab.Answer {
	return because(r, "why.capacity", cell(r, "right", "value"), cell(r, "takes_average", "value"))
}
