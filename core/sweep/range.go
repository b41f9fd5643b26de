package sweep

import (
	"math"
	"strings"

	"recount/core/lab"
)

// MostPoints is the longest sweep.
const MostPoints = 100_000

// defaultSeeds is how many seeds are tried where no range is given.
const defaultSeeds = 1000

// Respell rewrites each number of a range, and leaves the marks between them.
func Respell(text string, number func(string) string) string {
	ends, step, stepped := strings.Cut(text, ":")
	from, to, ranged := strings.Cut(ends, "..")
	if !ranged || strings.HasPrefix(to, ".") {
		return text
	}
	text = number(from) + ".." + number(to)
	if stepped {
		text += ":" + number(step)
	}
	return text
}

// Range reads "from..to" or "from..to:step". Both ends are included, and the step defaults to 1.
// Empty text gives the stops of the parameter's slider, or for a seed the first thousand.
func Range(p *lab.Param, text string) ([]float64, error) {
	switch {
	case !p.Numeric():
		return nil, lab.Refuse(p.Name, "sweep.not_numeric")
	case strings.TrimSpace(text) != "":
	case p.Kind == lab.KindSeed:
		text = "1.." + lab.Number(defaultSeeds)
	default:
		return p.Stops(), nil
	}
	ends, stepText, stepped := strings.Cut(text, ":")
	fromText, toText, ranged := strings.Cut(ends, "..")
	step, ok := 1.0, true
	if stepped {
		step, ok = lab.ParseNumber(strings.TrimSpace(stepText), p.Kind == lab.KindDecimal)
	}
	bad := lab.Refuse(p.Name, "sweep.bad_range", "value", lab.Excerpt(text, 40))
	if !ranged || !ok || step <= 0 || strings.HasPrefix(toText, ".") {
		return nil, bad
	}
	from, err := p.ReadNumber(fromText)
	if err != nil {
		return nil, err
	}
	to, err := p.ReadNumber(toText)
	if err != nil {
		return nil, err
	}
	// The slack lets 0..0.3:0.1 reach its end.
	steps := math.Floor((to-from)/step + 1e-9)
	if to < from {
		return nil, bad
	}
	if steps >= MostPoints {
		return nil, lab.Refuse(p.Name, "sweep.too_many", "limit", MostPoints)
	}
	xs := make([]float64, int(steps)+1)
	for i := range xs {
		xs[i] = from + float64(float64(i)*step)
		if p.Kind == lab.KindDecimal {
			xs[i] = min(lab.Significant(xs[i], 14), to)
		}
	}
	return xs, nil
}
