package costs

import (
	"recount/core/algo/hashmap"
	"recount/core/lab"
)

// A tile is a box with a value in it, which glides under its name. If it is new in the picture, it comes from entry.
type tile struct {
	name  string
	value any
	tone  lab.Tone
	style lab.Style
	entry *lab.Point
}

func (t tile) draw(c *lab.Canvas, x, y, width, height float64) {
	c.Rect(x, y, width, height, t.tone).With(t.style).Named(t.name).Entry = t.entry
	c.Text(x+width/2, y+height/2, t.value, lab.Ink).With(lab.Middle).Named(t.name + ".label").Entry = t.entry
}

// drawSlots draws the table with its lists hanging under it, rings one entry, and returns a slot's width.
func drawSlots(c *lab.Canvas, set *keySet, top float64, ringed hashmap.Ref) float64 {
	width := c.Width / float64(len(set.Slots()))
	free := 0.0 // a tree before this would run its count into the last one's, so it writes a line lower
	for slot, first := range set.Slots() {
		x, y := float64((float64(slot)+0.5)*width), top+16
		if width >= 18 || slot%(len(set.Slots())/8) == 0 {
			c.Text(x, top+6, slot, lab.Muted).With(lab.Middle)
		}
		box := c.Rect(x-width/2+0.5, y, width-1, 12, lab.Faint)
		if first == hashmap.None {
			continue
		}
		box.Tone = lab.Muted
		if set.Entry(first).InTree {
			half := float64(1.4 * width)
			c.Polygon([]lab.Point{{X: x, Y: y + 13}, {X: x + half, Y: y + 52}, {X: x - half, Y: y + 52}}, lab.Warn)
			if x < free {
				y += 14
			} else {
				free = x + 20
			}
			c.Text(x, y+63, set.KeysIn(slot), lab.Ink).With(lab.Middle)
			continue
		}
		c.Line(x, y+12, x, y+float64(10+11*set.KeysIn(slot)), lab.Accent)
		for at := first; at != hashmap.None; at = set.Entry(at).Next {
			y += 11
			c.Circle(x, y+10, min(4, width/2), lab.Accent).Named("key" + lab.Number(int(at)))
			if at == ringed {
				c.Circle(x, y+10, 7, lab.Ink).With(lab.Outline | lab.Thick)
			}
		}
	}
	return width
}
