package costs

import (
	"slices"

	"recount/core/lab"
)

func addArrays(r *lab.Result, v lab.Values) {
	items, increment := v.Int("items"), v.Int("increment")
	t := r.NewTable("arrays", lab.Col("resizes"), lab.Col("copies"), lab.Col("copies_per_append").Decimals(2),
		lab.Col("worst_append"), lab.Col("capacity"), lab.Col("unused"))
	var all []history
	var bars []lab.Bar
	picked := slices.Index(growthRules, v.Text("growth"))
	for i, rule := range growthRules {
		h := appendAll(rule, items, v.Int("first_capacity"), increment)
		last := len(h.capacities) - 1
		label := lab.M("rule."+rule, "increment", increment)
		t.Add(rule, last, h.copies, per(h.copies, items), h.copiedInto(last), h.capacities[last], h.capacities[last]-items).Label = label
		all, bars = append(all, h), append(bars, lab.Bar{Label: label, Value: r.Quote("arrays", rule, "copies_per_append"), Tone: lab.Muted})
		if i == picked {
			bars[i].Tone = lab.Warn
		}
	}
	h, rival := all[picked], 2
	if picked == rival {
		rival = 0
	}
	if h.copies == 0 {
		r.Front("headline", lab.Good, lab.M("finding.headline.fits", "items", items, "capacity", h.capacities[0]))
	} else {
		r.Front("headline", lab.BadIf(h.copies > 4*items), lab.M("finding.headline."+growthRules[picked], "items", items,
			"increment", increment, "copies", h.copies, "each", bars[picked].Value, "rival", all[rival].copies))
		worst := h.copiedInto(len(h.capacities) - 1)
		r.Find("arrays", lab.Ink, lab.M("finding.arrays", "free", items-len(h.capacities)+1, "items", items, "append", worst+1, "worst", worst))
	}

	r.Figure("array", func(c *lab.Canvas) {
		y := drawArrays(c, h, items)
		c.Text(0, y+18, lab.M("col.copies_per_append"), lab.Muted)
		c.Bars(y+28, bars...)
	})
	r.Dataset("resizes", []string{"growth", "append", "copied", "new_capacity"}, func(emit func(...any)) {
		for rule, h := range all {
			for i, capacity := range h.capacities {
				emit(growthRules[rule], h.copiedInto(i)+1, h.copiedInto(i), capacity)
			}
		}
	})
}

// drawArrays stacks every array that was allocated, so that the copied area is the cost.
func drawArrays(c *lab.Canvas, h history, items int) float64 {
	const height, mostRows = 182, 60
	arrays := len(h.capacities)
	step := c.Step("_step", arrays, arrays)
	top := c.Legend(0, lab.Key{Label: lab.M("array.copied"), Tone: lab.Warn},
		lab.Key{Label: lab.M("array.appended"), Tone: lab.Good, Style: lab.Soft | lab.Outline},
		lab.Key{Label: lab.M("array.unused"), Tone: lab.Muted, Style: lab.Outline | lab.Dashed})
	rows, widest := min(arrays, mostRows), h.capacities[arrays-1]
	pitch := min(26, per(height, rows))
	scale := (c.Width - c.TextWidth(widest) - 8) / float64(widest)
	for row := range rows {
		i := row * (arrays - 1) / max(1, rows-1)
		y, thickness := top+float64(float64(row)*pitch), pitch*0.74
		copied, filled := float64(float64(h.copiedInto(i))*scale), float64(float64(min(h.capacities[i], items))*scale)
		whole := float64(float64(h.capacities[i]) * scale)
		if i >= step {
			c.Rect(0, y, whole, thickness, lab.Faint).With(lab.Soft)
			continue
		}
		c.Rect(0, y, copied, thickness, lab.Warn)
		c.Rect(copied, y, filled-copied, thickness, lab.Good).With(lab.Soft | lab.Outline)
		if whole > filled {
			c.Rect(filled, y, whole-filled, thickness, lab.Muted).With(lab.Outline | lab.Dashed)
		}
		if pitch >= 12 || row == rows-1 {
			c.Text(whole+6, y+thickness/2, h.capacities[i], lab.Muted)
		}
	}

	switch step {
	case 0:
		c.Say(lab.M("array.start"))
	case 1:
		c.Say(lab.M("array.first", "capacity", h.capacities[0], "appends", min(items, h.capacities[0])))
	default:
		total, copied := 0, h.copiedInto(step-1)
		for i := range step {
			total += h.copiedInto(i)
		}
		c.Say(lab.M("array.grew", "append", copied+1, "copied", copied, "capacity", h.capacities[step-1], "total", total))
	}
	if rows < arrays {
		c.Say(lab.M("array.sampled", "rows", rows, "arrays", arrays))
	}
	return top + float64(float64(rows)*pitch)
}
