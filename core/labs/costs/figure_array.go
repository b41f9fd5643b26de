package costs

import "recount/core/lab"

// drawGrowth draws the chosen rule's arrays, over what an append costs under each rule.
func (m *model) drawGrowth(c *lab.Canvas, r *lab.Result) {
	var bars []lab.Bar
	for _, rule := range growthRules {
		bar := lab.Bar{Label: m.ruleLabel(rule), Value: r.Quote("arrays", rule, "copies_per_append"), Tone: lab.Muted}
		if rule == m.Text("growth") {
			bar.Tone = lab.Warn
		}
		bars = append(bars, bar)
	}
	h := m.arrays[m.Text("growth")]
	step := c.Step("_step", len(h.capacities), len(h.capacities))
	c.Say(h.tell(step, m.Int("items")))
	y := drawArrays(c, h, m.Int("items"), step)
	c.Text(0, y+18, lab.M("col.copies_per_append"), lab.Muted)
	c.Bars(y+28, bars...)
}

// drawStaircase draws all the chosen rule's arrays at once.
func (m *model) drawStaircase(c *lab.Canvas, r *lab.Result) {
	h := m.arrays[m.Text("growth")]
	headline := r.Finding("headline")
	c.Say(lab.M("staircase.said", "arrays", len(h.capacities)))
	drawArrays(c, h, m.Int("items"), len(h.capacities))
	c.Conclude(headline.Tone, headline.Msg)
}

// drawArrays stacks the arrays that were allocated up to a step, so that the copied area is the cost.
func drawArrays(c *lab.Canvas, h history, items, step int) float64 {
	const height, mostRows = 182, 60
	arrays := len(h.capacities)
	top := c.Legend(0, lab.Key{Label: lab.M("array.copied"), Tone: lab.Warn},
		lab.Key{Label: lab.M("array.appended"), Tone: lab.Good, Style: lab.Soft | lab.Outline},
		lab.Key{Label: lab.M("array.unused"), Tone: lab.Muted, Style: lab.Outline | lab.Dashed})
	rows := min(arrays, mostRows)
	widest := h.capacities[arrays-1]
	pitch := min(26, per(height, rows))
	scale := (c.Width - c.TextWidth(widest) - 8) / float64(widest)
	for row := range rows {
		i := row * (arrays - 1) / max(1, rows-1)
		y := top + float64(float64(row)*pitch)
		thickness := pitch * 0.74
		copied := float64(float64(h.copiedInto(i)) * scale)
		filled := float64(float64(min(h.capacities[i], items)) * scale)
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

	if rows < arrays {
		c.Say(lab.M("array.sampled", "rows", rows, "arrays", arrays))
	}
	return top + float64(float64(rows)*pitch)
}

// tell says what happened when the step-th array came.
func (h history) tell(step, items int) lab.Msg {
	switch step {
	case 0:
		return lab.M("array.start")
	case 1:
		return lab.M("array.first", "capacity", h.capacities[0], "appends", min(items, h.capacities[0]))
	}
	copied := h.copiedInto(step - 1)
	total := 0
	for i := range step {
		total += h.copiedInto(i)
	}
	return lab.M("array.grew", "append", copied+1, "copied", copied, "capacity", h.capacities[step-1], "total", total)
}
