package patterns

import (
	"slices"
	"strconv"
	"strings"

	"recount/core/lab"
	"recount/core/random"
)

// act answers "edit", which copies a generated input into its field; "break:<mistake>"; and "<tool>:<cell>".
// A press that was meant for an earlier picture changes nothing.
func act(v lab.Values, action string) (lab.Params, error) {
	in, err := newInput(v)
	if err != nil {
		return nil, err
	}
	switch verb, object, _ := strings.Cut(action, ":"); {
	case verb == "edit":
		return setting(in.field, in.source), nil
	case verb == "break" && slices.Contains(in.mistakes, object):
		return counterexample(v, in, object)
	case in.field == "grid" && slices.Contains(tools, verb):
		return in.editGrid(verb, object), nil
	}
	return nil, nil
}

// counterexample tries random inputs, shortest first, until the mistake fails on one.
// It turns to strange inputs (huge, negative, not ASCII) only when the plain ones have all passed.
func counterexample(v lab.Values, given *input, mistake string) (lab.Params, error) {
	const longest, tries = 7, 120
	r := random.New(v.Int("seed"), 1)
	for try := range 2 * (longest - 1) * tries {
		round := try / tries
		params := given.candidate(r, 2+round%(longest-1), round >= longest-1)
		if breaks(v.Lab, params, mistake) {
			return withLeastTarget(v.Lab, params, mistake).With(setting("_solution", mistake, "_step", "")), nil
		}
	}
	return nil, lab.Refuse("seed", "error.unbroken")
}

// breaks reports whether the parameters are a good input on which the mistake fails.
func breaks(l *lab.Lab, params lab.Params, mistake string) bool {
	values, err := l.Check(params)
	if err != nil {
		return false
	}
	in, err := newInput(values)
	return err == nil && in.truth().rival(mistake).failed()
}

// leastNumber is the smallest target, window or number of days that a counterexample has.
const leastNumber = 2

// withLeastTarget lowers a counterexample's target as far as it still fails, which makes it the simplest to follow.
func withLeastTarget(l *lab.Lab, params lab.Params, mistake string) lab.Params {
	drawn, _ := strconv.Atoi(params["target"])
	for target := leastNumber; target < drawn; target++ {
		lowered := params.With(setting("target", strconv.Itoa(target)))
		if breaks(l, lowered, mistake) {
			return lowered
		}
	}
	return params
}

// candidate draws a small input, and every other parameter that the pattern reads.
func (p *pattern) candidate(r *random.Rand, size int, strange bool) lab.Params {
	least, most, alphabet := 1, 9, "abc"
	var text string
	number, limit := "target", 2*most
	switch p.id {
	case "longest_unique":
		if strange {
			alphabet = "açğ"
		}
		text = spell(r, size, alphabet)
	case "brackets":
		text = spell(r, size, "()[]")
	case "anagrams":
		text = spell(r, size, alphabet) + " " + spell(r, size, alphabet)
	case "grid_path":
		cells := drawValues(r, 3*size, 0, 3)
		for i := range cells {
			cells[i] /= 3 // one in four is a wall
		}
		text = writeGrid(cells, size, 0, between(r, 1, len(cells)-1))
	case "descendants":
		for range size {
			text += writeLink(below(r, size), below(r, size)) + "\n"
		}
	case "best_window":
		if number, limit = "window", size; strange {
			least = -most
		}
	case "min_capacity":
		if number, limit = "days", size; strange {
			least, most = 1<<29/size, (1<<31-1)/size // the total fits in 32 bits, so only the midpoint is to blame
		}
	case "lower_bound":
		if strange {
			text = strconv.Itoa(1<<30) + positionMark // in the field itself, so that it goes when the values do
		}
	}
	if p.field == "values" {
		values := drawValues(r, size, least, most)
		if p.id == "lower_bound" || p.id == "two_pointers" && !strange {
			slices.Sort(values)
		}
		params := setting("pattern", p.id, "values", text+writeValues(values), number, strconv.Itoa(between(r, leastNumber, limit)))
		if p.id == "lower_bound" {
			params["offset"] = "0"
		}
		return params
	}
	if p.id == "descendants" {
		return setting("pattern", p.id, p.field, text, "root", "")
	}
	return setting("pattern", p.id, p.field, text)
}

// setting makes parameters from names and values in turn.
func setting(pairs ...string) lab.Params {
	params := lab.Params{}
	for ; len(pairs) > 1; pairs = pairs[2:] {
		params[pairs[0]] = pairs[1]
	}
	return params
}

var tools = []string{"wall", "start", "goal"}

// editGrid applies a tool to one of the cells that the picture shows. The start and the goal stay free, and apart.
func (in *input) editGrid(tool, shown string) lab.Params {
	view := in.viewport()
	index, err := strconv.Atoi(shown)
	if err != nil || index < 0 || index >= view.columns*view.rows {
		return nil
	}
	switch cell := view.cell(index); {
	case cell == in.start || cell == in.goal:
		return nil
	case tool == "start":
		in.start = cell
	case tool == "goal":
		in.goal = cell
	default:
		in.items[cell] = wall - in.items[cell]
	}
	return setting("grid", writeGrid(in.items, in.columns, in.start, in.goal), "_step", "")
}
