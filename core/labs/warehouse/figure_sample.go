package warehouse

import "recount/core/lab"

// drawSample estimates the different members from a quarter of their loans: every fourth loan, or every fourth member's.
func drawSample(c *lab.Canvas) {
	const people, oneIn, rowPitch = 8, 4, 20
	each, byMember := c.Knob("_sample_each", 1, 5, 4), c.Switch("_sample_fix")
	pitch := min(c.Width/people, 56)
	c.Text(0, 8, lab.M("sample.title"), lab.Muted)
	met, taken := 0, 0
	for member := range people {
		x, before := (float64(member)+0.5)*pitch, taken
		for i := range each {
			y := 56 + float64(i*rowPitch)
			c.Circle(x, y, 7, lab.Muted).With(lab.Outline).Named("loan" + letter(member) + lab.Number(i))
			place := member*each + i
			if byMember {
				place = member
			}
			if place%oneIn == 0 {
				c.Circle(x, y, 7, lab.Accent).Named("taken" + lab.Number(taken))
				taken++
			}
		}
		style := lab.Outline | lab.Dashed
		if taken > before {
			style = lab.Outline | lab.Soft
			met++
		}
		c.Rect(x-13, 20, 26, 22, lab.Accent).With(style).Named(letter(member))
		c.Text(x, 31, letter(member), lab.Ink).With(lab.Middle | lab.Thick).Named(letter(member) + ".label")
	}
	c.Conclude(lab.BadIf(met*oneIn != people), lab.M("sample.estimate", "met", met, "factor", oneIn, "estimate", met*oneIn, "truth", people))
}
