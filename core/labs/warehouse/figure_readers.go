package warehouse

import "recount/core/lab"

// drawReaders puts each report with the system that it reads, over a day's load on the sources, reader by reader.
func (m *model) drawReaders(c *lab.Canvas) {
	const top, pitch = 20, 22
	cy := m.chosen
	width := min(c.Width/2-6, 240)
	c.Text(0, 8, lab.M("readers.sources"), lab.Muted)
	c.Text(width+12, 8, lab.M("readers.warehouse"), lab.Muted)
	c.Rect(width+9, top-3, width+2, float64(len(reports)*pitch)+3, lab.Muted).With(lab.Outline | lab.Dashed)
	for i := range m.reports {
		r := &m.reports[i]
		x, y, tone, style := 0.0, top+float64(i*pitch), lab.Warn, lab.Soft
		var note any = lab.M("readers.bears", "h", lab.F(r.freshnessH, -1))
		switch {
		case !r.inUse():
			tone, style, note = lab.Muted, lab.Outline|lab.Dashed, "–"
		case cy.serves[i]:
			x, tone = width+12, lab.Good
		}
		c.Rect(x, y, width-4, pitch-3, tone).With(style).Named(r.id)
		c.Text(x+5, y+10, r.name(), lab.Ink).Named(r.id + ".label")
		if c.TextWidth(r.name())+c.TextWidth(note) < width-10 {
			c.Text(x+width-8, y+10, note, lab.Ink).With(lab.End).Named(r.id + ".note")
		}
	}

	scale := c.Width / max(float64(m.directRows), cy.rows, 1)
	bar := func(y float64, id string, total any, left, pulled float64) {
		c.Text(0, y, lab.M("readers.bar", "network", lab.RowLabel(id), "read", total), lab.Ink)
		c.Rect(0, y+10, left*scale, 18, lab.Warn).Named(id + ".reports")
		c.Rect(left*scale, y+10, pulled*scale, 18, lab.Accent).Named(id + ".pipeline")
	}
	y := top + float64(len(reports)*pitch) + 16
	bar(y, "direct", m.directRows, float64(m.directRows), 0)
	bar(y+42, "warehouse", lab.F(cy.rows, 0), float64(cy.leftRows), cy.rows-float64(cy.leftRows))
	c.Legend(y+78, lab.Key{Label: lab.M("readers.by_reports"), Tone: lab.Warn}, lab.Key{Label: lab.M("readers.by_pipeline"), Tone: lab.Accent})

	tone, key := lab.BadIf(!m.saves(cy)), "readers.load"
	switch {
	case !cy.possible():
		key = "finding.headline.impossible"
	case m.inUse == 0:
		key = "finding.headline.unused"
	case m.saves(cy) && cy.unmatched > 0:
		tone, key = lab.Bad, "finding.headline.unmatched"
	case m.saves(cy) && m.share(cy.rows) >= slightSavingPct:
		tone = lab.Warn
	}
	c.Conclude(tone, m.say(cy, key))
	if m.network.cycleScaled(cy.load) {
		c.Say(lab.M("readers.scaled"))
	}
}
