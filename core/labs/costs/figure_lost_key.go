package costs

import (
	"math"

	"recount/core/lab"
)

// drawLostKey follows the first of four keys through a change, two gets and a second put.
func drawLostKey(c *lab.Canvas, v lab.Values) {
	const keys = 4
	story := []string{"stored", "changed", "get_new", "get_old", "put_again"}
	step := c.Step("_lost", len(story)-1, 2)
	set := filled(v, "good", 0.75, keys)
	old := firstKey(v)
	home := set.SlotOf(old)
	renamed := old + keys
	for set.SlotOf(renamed) == home {
		renamed++
	}
	away := set.SlotOf(renamed)
	if step >= 1 {
		set.Entry(1).Key = renamed
	}
	if step == 4 {
		set.Put(renamed, struct{}{})
	}
	width := drawSlots(c, set, 34, 1)
	point := func(slot int, from, to float64, label lab.Msg, tone lab.Tone) {
		x := float64((float64(slot) + 0.5) * width)
		half := float64(c.TextWidth(label) * 0.58) // bold is wider
		c.Line(x, from+math.Copysign(9, to-from), x, to, tone).With(lab.Arrow)
		c.Text(max(half, min(x, c.Width-half)), from, label, tone).With(lab.Middle | lab.Thick)
	}
	name := func(key int32) string { return lab.Number(int(key)) }
	point(home, 132, float64(68+11*set.KeysIn(home)), lab.M("lost.entry", "key", name(set.Entry(1).Key)), lab.Ink)
	switch step {
	case 2:
		point(away, 8, 32, lab.M("lost.get", "key", name(renamed)), lab.Bad)
	case 3:
		point(home, 8, 32, lab.M("lost.get", "key", name(old)), lab.Bad)
	case 4:
		point(away, 8, 32, lab.M("lost.put", "key", name(renamed)), lab.Warn)
	}
	c.Say(lab.M("lost."+story[step], "old", name(old), "new", name(renamed), "home", home, "away", away, "held", set.Len()))
}
