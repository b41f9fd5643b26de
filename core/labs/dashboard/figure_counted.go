package dashboard

import (
	"math"

	"recount/core/lab"
)

// drawCounted gives every counter ever issued an equal share of a frame, and fills the share that a definition counts.
func drawCounted(r *lab.Result) func(*lab.Canvas) {
	return func(c *lab.Canvas) {
		const top, height = 20, 150
		var ids []string
		for _, row := range r.Table("census").Rows {
			ids = append(ids, row.ID)
		}
		chosen := c.Choose("_counted", ids, lab.RowLabel)
		count := func(id string) int { return r.Int("census", id, "counters") }
		side := func(id string) float64 { return math.Sqrt(float64(count(id)) / float64(count("issued"))) }
		area := func(id string, tone lab.Tone) *lab.Shape {
			scale := side(id)
			return c.Rect(0, top+height*(1-scale), c.Width*scale, height*scale, tone)
		}
		c.Text(0, 8, lab.M("counted.frame", "issued", count("issued")), lab.Muted)
		area(chosen, lab.Accent).With(lab.Soft).Named("counted")
		for _, id := range ids {
			area(id, lab.Muted).With(lab.Outline)
		}
		area("active", lab.Good)
		// A frame is named in its top right corner, where the next smaller one leaves room.
		for _, pair := range [][2]string{{"five_years", "year"}, {"year", "active"}} {
			outer, inner, label := side(pair[0]), side(pair[1]), lab.M("counted."+pair[0])
			if height*(outer-inner) > lab.LineHeight+2 && c.Width*outer > c.TextWidth(label)+10 {
				c.Text(c.Width*outer-5, top+height*(1-outer)+10, label, lab.Ink).With(lab.End)
			}
		}
		c.Text(0, top+height+10, lab.M("counted.in_use", "n", count("active")), lab.Good).With(lab.Thick)
		c.Conclude(lab.Ink, lab.M("counted.claim", "n", count(chosen), "used", count("active")))
	}
}
