package warehouse

import "recount/core/lab"

// drawKinds cuts one run's loans by the kind that the chosen load's join gave them, under the works that it could see.
func (m *model) drawKinds(c *lab.Canvas) {
	const height = 24
	cy, catalogue := m.chosen, m.network.size[works]
	pulled := c.Width * float64(cy.out[works]) / float64(catalogue)
	c.Text(0, 8, lab.M("kinds.works", "fetched", cy.out[works], "all", catalogue), lab.Ink)
	c.Rect(0, 18, c.Width, height, lab.Muted).With(lab.Outline | lab.Dashed)
	if cy.load == merged {
		c.Rect(0, 18, c.Width, height, lab.Muted).With(lab.Soft).Named("kept")
		c.Text(c.Width-6, 18+height/2, lab.M("kinds.kept"), lab.Ink).With(lab.End).Named("kept.label")
	}
	c.Rect(0, 18, max(pulled, 2), height, lab.Accent).Named("pulled")

	c.Text(0, 62, lab.M("kinds.loans", "joined", cy.out[enrich]), lab.Ink)
	x := 0.0
	part := func(name string, count int, tone lab.Tone) {
		width, label := c.Width*float64(count)/float64(max(cy.out[enrich], 1)), lab.M("small."+name)
		if count > 0 {
			c.Rect(x, 72, width, height, tone).With(lab.Soft | lab.Outline).Named(name)
		}
		if width > c.TextWidth(label)+6 {
			c.Text(x+width/2, 72+height/2, label, lab.Ink).With(lab.Middle).Named(name + ".label")
		}
		x += width
	}
	for kind, name := range kindNames {
		part(name, cy.ofKind[kind], lab.Good)
	}
	part("unknown", cy.unmatched, lab.Bad)
	c.Height = 72 + height
	switch {
	case cy.out[enrich] == 0:
		c.Conclude(lab.Ink, lab.M("kinds.empty"))
	case cy.unmatched > 0:
		c.Conclude(lab.Bad, m.say(cy, "kinds.lost"))
	default:
		c.Conclude(lab.Good, lab.M("kinds.matched"))
	}
	if m.network.cycleScaled(cy.load) {
		c.Say(lab.M("readers.scaled"))
	}
}
