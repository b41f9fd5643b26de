package patterns

import (
	"slices"
	"strconv"

	"recount/core/lab"
	"recount/core/random"
)

// mistake is a faulty version of an algorithm. Its code lies beside the right one's, and is mostly the one rule that differs.
type mistake struct {
	id    string
	solve solver
}

func (m mistake) runAgainst(correct *trace) *trace { return runAgainst(correct, m.id, m.solve, lucky) }

// counterexample tries random inputs, shortest first, until the mistake fails on one.
// It turns to strange inputs (huge, negative, not ASCII) only when the plain ones have all passed.
func (m mistake) counterexample(v lab.Values, p *problem) (lab.Params, error) {
	const shortest, longest, tries = 2, 7, 120
	r := random.New(v.Int("seed"), 1)
	for _, strange := range []bool{false, true} {
		for size := shortest; size <= longest; size++ {
			for range tries {
				params := p.candidate(r, size, strange)
				if m.failsOn(v.Lab, params) {
					return m.withLeastTarget(v.Lab, params).With(lab.Params{"_solution": m.id, "_step": ""}), nil
				}
			}
		}
	}
	return nil, lab.Refuse("seed", "error.unbroken")
}

// failsOn reports whether the parameters are a good input on which the mistake fails.
func (m mistake) failsOn(l *lab.Lab, params lab.Params) bool {
	values, err := l.Check(params)
	if err != nil {
		return false
	}
	in, err := newInput(values)
	return err == nil && m.runAgainst(runRight(in)).failed()
}

// leastNumber is the smallest target, window or number of days that a counterexample has.
const leastNumber = 2

// withLeastTarget lowers a counterexample's target as far as it still fails, which makes it the simplest to follow.
func (m mistake) withLeastTarget(l *lab.Lab, params lab.Params) lab.Params {
	drawn, _ := strconv.Atoi(params["target"]) // 0 for a problem without one
	for target := leastNumber; target < drawn; target++ {
		lowered := params.With(lab.Params{"target": strconv.Itoa(target)})
		if m.failsOn(l, lowered) {
			return lowered
		}
	}
	return params
}

// candidate draws a small input, and every other parameter that the problem reads.
func (p *problem) candidate(r *random.Rand, size int, strange bool) lab.Params {
	params := lab.Params{"pattern": p.id}
	switch p.id {
	case "longest_unique":
		alphabet := "abc"
		if strange {
			alphabet = "açğ"
		}
		params["text"] = spell(r, size, alphabet)
	case "brackets":
		params["text"] = spell(r, size, "()[]")
	case "anagrams":
		params["text"] = spell(r, size, "abc") + " " + spell(r, size, "abc")
	case "grid_path":
		cells := drawValues(r, 3*size, 0, 3)
		for i := range cells {
			cells[i] /= 3 // one in four is a wall
		}
		params["grid"] = writeGrid(cells, size, 0, r.Between(1, len(cells)-1))
	case "descendants":
		for range size {
			params["links"] += writeLink(r.Intn(size), r.Intn(size)) + "\n"
		}
		params["root"] = ""
	case "best_window":
		least := 1
		if strange {
			least = -9
		}
		params["values"] = writeValues(drawValues(r, size, least, 9))
		params["window"] = strconv.Itoa(r.Between(leastNumber, size))
	case "min_capacity":
		least, most := 1, 9
		if strange {
			least, most = 1<<29/size, (1<<31-1)/size // the total fits in 32 bits, so only the midpoint is to blame
		}
		params["values"] = writeValues(drawValues(r, size, least, most))
		params["days"] = strconv.Itoa(r.Between(leastNumber, size))
	case "two_sum", "two_pointers":
		return params.With(valuesAndTarget(r, size, p.id == "two_pointers" && !strange))
	case "lower_bound":
		params = params.With(valuesAndTarget(r, size, true))
		params["offset"] = "0"
		if strange {
			// The position is in the field itself, so that it goes when the values do.
			params["values"] = strconv.Itoa(1<<30) + positionMark + params["values"]
		}
	}
	return params
}

func valuesAndTarget(r *random.Rand, size int, sorted bool) lab.Params {
	const most = 9
	values := drawValues(r, size, 1, most)
	if sorted {
		slices.Sort(values)
	}
	return lab.Params{"values": writeValues(values), "target": strconv.Itoa(r.Between(leastNumber, 2*most))}
}
