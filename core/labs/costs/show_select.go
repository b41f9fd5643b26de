package costs

import (
	"slices"

	"recount/core/lab"
	"recount/core/random"
)

const trials = 20

var selections = []string{"first_shuffled", "first_sorted", "random_sorted", "random_equal"}

func ascending(n int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = i
	}
	return values
}

// selectMedian runs one of the selections once.
func selectMedian(id string, n int, dice *random.Rand) []round {
	values := ascending(n)
	switch id {
	case "first_shuffled":
		random.Shuffle(dice, values)
		dice = nil
	case "first_sorted":
		dice = nil
	case "random_equal":
		clear(values)
	}
	return quickselect(values, n/2, dice)
}

func addSelections(r *lab.Result, v lab.Values) {
	n := v.Int("compared")
	t := r.NewTable("quickselect", lab.Col("runs"), lab.Col("fewest"), lab.Col("average").Decimals(0), lab.Col("most"), lab.Col("per_value").Decimals(1))
	var shown [][]round
	for _, id := range selections {
		runs := trials
		if id == "first_sorted" || id == "random_equal" {
			runs = 1 // chance plays no part in these
		}
		dice, fewest, most, total := random.New(v.Int("seed"), selectStream), n*n, 0, 0
		for i := range runs {
			rounds := selectMedian(id, n, dice)
			if i == 0 {
				shown = append(shown, rounds)
			}
			count := comparisons(rounds)
			fewest, most, total = min(fewest, count), max(most, count), total+count
		}
		t.Add(id, runs, fewest, per(total, runs), most, per(total, runs*n))
	}
	r.Front("median", lab.Warn, lab.M("finding.median", "values", n,
		"average", lab.F(r.Float("quickselect", "first_shuffled", "average"), 0), "sorted", r.Int("quickselect", "first_sorted", "most")))
	r.Find("quickselect", lab.Ink, lab.M("finding.quickselect",
		"average", lab.F(r.Float("quickselect", "random_sorted", "average"), 0), "equal", r.Int("quickselect", "random_equal", "most")))
	r.Figure("rounds", func(c *lab.Canvas) {
		drawRounds(c, shown[slices.Index(selections, c.Choose("_select", selections, lab.RowLabel))], n)
	})
}

// drawRounds stacks the values still in play at each round, so that the area is the number of comparisons.
func drawRounds(c *lab.Canvas, rounds []round, n int) {
	const height, mostRows = 190, 48
	step := c.Step("_round", len(rounds), len(rounds))
	top := c.Legend(0, lab.Key{Label: lab.M("rounds.in_play"), Tone: lab.Accent, Style: lab.Soft},
		lab.Key{Label: lab.M("rounds.pivot"), Tone: lab.Warn}, lab.Key{Label: lab.M("rounds.median"), Style: lab.Dashed, Line: true})
	rows, scale := min(len(rounds), mostRows), c.Width/float64(n)
	pitch, mark := min(24, per(height, rows)), max(scale, 4)
	x := func(place int) float64 { return float64(float64(place) * scale) }
	for row := range rows {
		if i := row * (len(rounds) - 1) / max(1, rows-1); i < step {
			y, r := top+float64(float64(row)*pitch), rounds[i]
			c.Rect(x(r.low), y, x(r.high+1-r.low), pitch*0.8, lab.Accent).With(lab.Soft)
			c.Rect(x(r.pivot), y, mark, pitch*0.8, lab.Warn)
		}
	}
	c.Line(x(n/2)+scale/2, top-4, x(n/2)+scale/2, top+height, lab.Ink).With(lab.Dashed)
	if step == 0 {
		c.Say(lab.M("rounds.start", "values", n, "rank", n/2))
	} else {
		key, r := "rounds.next", rounds[step-1]
		if step == len(rounds) {
			key = "rounds.found"
		}
		c.Say(lab.M(key, "round", step, "others", r.high-r.low, "place", r.pivot, "total", comparisons(rounds[:step])))
	}
	if rows < len(rounds) {
		c.Say(lab.M("rounds.sampled", "rows", rows, "rounds", len(rounds)))
	}
}
