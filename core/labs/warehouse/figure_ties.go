package warehouse

import "recount/core/lab"

// drawTies draws a line from each report to every system that it reads, and one for each pull.
func (m *model) drawTies(c *lab.Canvas) {
	const pitch, height, reportW, sourceW, hubW = 36, 24, 92, 74, 76
	var cy *cycle
	if c.Switch("_ties_warehouse") {
		cy = m.chosen
	}
	width := min(c.Width, 520)
	box := func(x, y, w float64, name string, label any, tone lab.Tone) {
		c.Rect(x, y-height/2, w, height, tone).With(lab.Soft | lab.Outline).Named(name)
		c.Text(x+w/2, y, label, lab.Ink).With(lab.Middle).Named(name + ".label")
	}
	// The warehouse stands below every direct line, so that none seems to pass through it.
	sourceX, hubX, hubY := width-sourceW, (reportW+width-sourceW-hubW)/2, 14+4.75*pitch
	c.Height = hubY + height/2 + 2
	sourceY := [sources]float64{loans: 14, branches: 14 + pitch*4/3, works: 14 + pitch*8/3, members: 14 + pitch*4}
	for s := range sources {
		box(sourceX, sourceY[s], sourceW, sourceNames[s], lab.M("graph."+sourceNames[s]), lab.Muted)
		if cy != nil {
			c.Line(hubX+hubW, hubY, sourceX, sourceY[s], lab.Accent).With(lab.Thick).Named("pull." + sourceNames[s])
		}
	}
	if cy != nil {
		box(hubX, hubY, hubW, "warehouse", lab.M("copy.warehouse"), lab.Accent)
	}
	for i := range m.reports {
		r, y, tone := &m.reports[i], 14+float64(i*pitch), lab.Warn
		switch {
		case !r.inUse():
			tone = lab.Muted
		case cy != nil && cy.serves[i]:
			tone = lab.Good
			c.Line(reportW, y, hubX, hubY, tone).With(lab.Thick).Named(r.id + ".warehouse")
		default:
			for s := range sources {
				if r.touches(s) {
					c.Line(reportW, y, sourceX, sourceY[s], tone).With(lab.Thick).Named(r.id + "." + sourceNames[s])
				}
			}
		}
		box(0, y, reportW, r.id, r.name(), tone)
	}
	c.Conclude(lab.Ink, lab.M(lab.Either(cy == nil, "ties.without", "ties.with"), "links", m.dependencies(cy).links()))
}
