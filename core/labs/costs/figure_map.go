package costs

import (
	"recount/core/algo/hashmap"
	"recount/core/lab"
)

// drawPuts draws the map after each of its first puts.
func drawPuts(c *lab.Canvas, v lab.Values) {
	const mostPuts = 48 // what 64 slots take
	last := min(v.Int("items"), mostPuts)
	step := c.Step("_put", last, last)
	after := func(puts int) *keySet { return filled(v, v.Text("hash"), v.Float("load_factor"), puts) }
	set := after(step)
	top := c.Legend(0, lab.Key{Label: lab.M("map.list"), Tone: lab.Accent}, lab.Key{Label: lab.M("map.tree"), Tone: lab.Warn})
	const listRoom, treeRoom = 112, 170
	drawSlots(c, set, top, hashmap.Ref(step))
	// An empty line keeps the height, so that the stepper stays under the pointer.
	floor := top + listRoom + 30
	if takeCensus(after(last)).trees > 0 {
		floor += treeRoom
	}
	c.Line(0, floor, c.Width, floor, lab.Faint)
	if step == 0 {
		c.Say(lab.M("map.start", "slots_now", len(set.Slots()), "limit", set.Limit()))
		return
	}

	before := after(step - 1)
	added := set.Entry(hashmap.Ref(step))
	oldSlot, slot := before.SlotOf(added.Key), set.SlotOf(added.Key)
	resized := len(set.Slots()) > len(before.Slots())
	key := "map.put"
	switch {
	case resized && before.KeysIn(oldSlot) >= hashmap.LongestList && len(before.Slots()) < hashmap.TreeSlots:
		key = "map.crowded"
	case resized:
		key = "map.full"
	case before.Entry(before.Slots()[oldSlot]).InTree:
		key = "map.into_tree"
	case added.InTree:
		key = "map.treeified"
	}
	c.Say(lab.M(key, "key", lab.Number(int(added.Key)), "slot", oldSlot, "in_slot", before.KeysIn(oldSlot)+1,
		"held", step, "limit", before.Limit(), "slots_now", len(set.Slots()), "visited", set.Visits(added.Key)))
	if added.InTree {
		y := top + listRoom + 36
		c.Text(0, y, lab.M("map.inside", "slot", slot), lab.Muted)
		placed := 0
		drawTree(c, set, set.Slots()[slot], &placed, c.Width/float64(set.KeysIn(slot)), y+22)
	}
	if last < v.Int("items") {
		c.Say(lab.M("map.first", "puts", last))
	}
}

// drawTree draws the entries left to right in their order, and returns where the top one is.
func drawTree(c *lab.Canvas, set *keySet, at hashmap.Ref, placed *int, pitch, y float64) (x float64) {
	const drop = 17
	e := set.Entry(at)
	var below []float64
	for side, child := range e.Child {
		if side == 1 {
			x = (float64(*placed) + 0.5) * pitch
			*placed++
		}
		if child != hashmap.None {
			below = append(below, drawTree(c, set, child, placed, pitch, y+drop))
		}
	}
	for _, childX := range below {
		c.Line(x, y, childX, y+drop, lab.Muted).With(lab.Soft)
	}
	dot := c.Circle(x, y, 4, lab.Ink)
	if e.Red {
		dot.With(lab.Soft | lab.Outline).Tone = lab.Bad
	}
	if int(at) == set.Len() {
		c.Circle(x, y, 8, lab.Ink).With(lab.Outline | lab.Thick)
	}
	return x
}
