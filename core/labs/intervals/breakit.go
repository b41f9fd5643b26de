package intervals

import (
	"slices"
	"strings"

	"recount/core/lab"
	"recount/core/random"
)

// wrongEdge is the sweep's mistake: it lets a period go a day early, or a day late.
const wrongEdge = "wrong_edge"

// breakIt searches for a small input on which a mistake shows: random periods, as few as will do.
func breakIt(v lab.Values, mistake string) (lab.Params, error) {
	const mostPeriods, tries = 4, 2000
	known := append([]string{wrongEdge}, algorithms[unsorted:]...)
	if !slices.Contains(known, mistake) {
		return nil, lab.NotOneOf("", mistake, known)
	}
	dice := random.New(v.Int("seed"), 1)
	for try := range mostPeriods * tries {
		if p := newProblem(generate(dice, 1+try/tries, 10, 6), reachOf(v)); p.breaks(mistake) {
			found := v.Lab.NoData().With(lab.Params{"periods": write(p.given, ",", "\n"), "_step": "", "_change": "", "_month": ""})
			if mistake != wrongEdge {
				found["_algorithm"] = mistake
			}
			return found, nil
		}
	}
	return nil, lab.Refuse("", "error.unbroken")
}

func (p *problem) breaks(mistake string) bool {
	if mistake == wrongEdge {
		ends, _ := p.sortEnds()
		return sweep(p.sorted, ends, p.reach, nil).most != sweep(p.sorted, ends, 1-p.reach, nil).most
	}
	return !slices.Equal(p.merge(right).done, p.merge(algorithm(slices.Index(algorithms[:], mistake))).done)
}

func offerBreak(c *lab.Canvas, mistake string) {
	c.Button(lab.Button{Label: lab.M("break", "mistake", lab.M("row."+mistake)), Action: mistake})
}

// write gives periods as the reader takes them.
func write(periods []period, dash, newline string) string {
	lines := make([]string, len(periods))
	for i, p := range periods {
		lines[i] = iso(p.start) + dash + iso(p.end)
	}
	return strings.Join(lines, newline)
}
