package costs

import "recount/core/lab"

// census is what it costs to get every key of a map once.
type census struct{ used, longest, trees, visits, worst, listVisits int }

func (m *hashMap) census() (c census) {
	for slot, first := range m.slots {
		keys := m.length(slot)
		c.used, c.longest, c.listVisits = c.used+min(keys, 1), max(c.longest, keys), c.listVisits+keys*(keys+1)/2
		if m.entries[first].inTree {
			c.trees++
			c.countTree(m, first, 1)
		} else {
			c.visits += keys * (keys + 1) / 2
			c.worst = max(c.worst, keys)
		}
	}
	return c
}

// countTree counts the gets of the keys under a tree's entry, which a get reaches by looking at depth keys.
func (c *census) countTree(m *hashMap, at int32, depth int) {
	if at == 0 {
		return
	}
	c.visits += depth
	c.worst = max(c.worst, depth)
	for _, child := range m.entries[at].child {
		c.countTree(m, child, depth+1)
	}
}

// addMaps returns the map with the good hash, to save building it again.
func addMaps(r *lab.Result, v lab.Values) (good *hashMap) {
	items, picked := v.Int("items"), v.Text("hash")
	t := r.NewTable("maps", lab.Col("keys"), lab.Col("slots"), lab.Col("used_slots"), lab.Col("longest"), lab.Col("trees"),
		lab.Col("per_get").Decimals(1), lab.Col("worst_get"), lab.Col("per_get_lists").Decimals(1))
	for _, name := range hashNames {
		m := filled(v, name, items)
		if name == "good" {
			good = m
		}
		c := m.census()
		t.Add(name, items, len(m.slots), c.used, c.longest, c.trees, per(c.visits, items), c.worst, per(c.listVisits, items)).Label = lab.M("option.hash." + name)
		if name != picked {
			continue
		}
		key, tone := "finding.hash.lists", lab.Ink
		if c.trees > 0 {
			key, tone = "finding.hash.trees", lab.Warn
		}
		r.Front("hash", tone, lab.M(key, "used", c.used, "slots", len(m.slots),
			"each", r.Quote("maps", name, "per_get"), "lists", r.Quote("maps", name, "per_get_lists")))
	}
	r.Find("maps", lab.Ink, lab.M("finding.maps",
		"spread", r.Int("maps", "high_bits", "used_slots"), "unspread", r.Int("maps", "unspread", "used_slots")))
	r.Figure("map", func(c *lab.Canvas) { drawPuts(c, v) })
	r.Dataset("keys", append([]string{"key"}, hashNames...), func(emit func(...any)) {
		for i := range int32(items) {
			key := firstKey(v) + i
			cells := []any{int(key)}
			for _, name := range hashNames {
				cells = append(cells, int(hashes[name](key)))
			}
			emit(cells...)
		}
	})
	return good
}

func drawPuts(c *lab.Canvas, v lab.Values) {
	const mostPuts = 48 // what 64 slots take
	last := min(v.Int("items"), mostPuts)
	step := c.Step("_put", last, last)
	m := filled(v, v.Text("hash"), step)
	top := c.Legend(0, lab.Key{Label: lab.M("map.list"), Tone: lab.Accent}, lab.Key{Label: lab.M("map.tree"), Tone: lab.Warn})
	const listRoom, treeRoom = 112, 170
	drawSlots(c, m, top, int32(step))
	// An empty line keeps the height, so that the stepper stays under the pointer.
	floor := top + listRoom + 30
	if filled(v, v.Text("hash"), last).census().trees > 0 {
		floor += treeRoom
	}
	c.Line(0, floor, c.Width, floor, lab.Faint)
	if step == 0 {
		c.Say(lab.M("map.start", "slots_now", len(m.slots), "limit", m.limit))
		return
	}

	before, added := filled(v, v.Text("hash"), step-1), m.entries[step]
	oldSlot, slot := before.slot(added.hash), m.slot(added.hash)
	key := "map.put"
	switch {
	case m.resizes > before.resizes && before.length(oldSlot) >= longestList && len(before.slots) < treeSlots:
		key = "map.crowded"
	case m.resizes > before.resizes:
		key = "map.full"
	case before.entries[before.slots[oldSlot]].inTree:
		key = "map.into_tree"
	case added.inTree:
		key = "map.treeified"
	}
	visited, _ := m.get(added.key)
	c.Say(lab.M(key, "key", lab.Number(int(added.key)), "slot", oldSlot, "in_slot", before.length(oldSlot)+1,
		"held", step, "limit", before.limit, "slots_now", len(m.slots), "visited", visited))
	if added.inTree {
		y := top + listRoom + 36
		c.Text(0, y, lab.M("map.inside", "slot", slot), lab.Muted)
		placed := 0
		drawTree(c, m, m.slots[slot], &placed, c.Width/float64(m.length(slot)), y+22)
	}
	if last < v.Int("items") {
		c.Say(lab.M("map.first", "puts", last))
	}
}

// drawSlots draws the table with its lists hanging under it, rings one entry, and returns a slot's width.
func drawSlots(c *lab.Canvas, m *hashMap, top float64, ringed int32) float64 {
	width := c.Width / float64(len(m.slots))
	free := 0.0 // a tree before this would run its count into the last one's, so it writes a line lower
	for slot, first := range m.slots {
		x, y := float64((float64(slot)+0.5)*width), top+16
		if width >= 18 || slot%(len(m.slots)/8) == 0 {
			c.Text(x, top+6, slot, lab.Muted).With(lab.Middle)
		}
		box := c.Rect(x-width/2+0.5, y, width-1, 12, lab.Faint)
		if first == 0 {
			continue
		}
		box.Tone = lab.Muted
		if m.entries[first].inTree {
			half := float64(1.4 * width)
			c.Polygon([]lab.Point{{X: x, Y: y + 13}, {X: x + half, Y: y + 52}, {X: x - half, Y: y + 52}}, lab.Warn)
			if x < free {
				y += 14
			} else {
				free = x + 20
			}
			c.Text(x, y+63, m.length(slot), lab.Ink).With(lab.Middle)
			continue
		}
		c.Line(x, y+12, x, y+float64(10+11*m.length(slot)), lab.Accent)
		for at := first; at != 0; at = m.entries[at].next {
			y += 11
			c.Circle(x, y+10, min(4, width/2), lab.Accent)
			if at == ringed {
				c.Circle(x, y+10, 7, lab.Ink).With(lab.Outline | lab.Thick)
			}
		}
	}
	return width
}

// drawTree draws the entries left to right in their order, and returns where the top one is.
func drawTree(c *lab.Canvas, m *hashMap, at int32, placed *int, pitch, y float64) (x float64) {
	const drop = 17
	e := m.entries[at]
	var below []float64
	for side, child := range e.child {
		if side == 1 {
			x = (float64(*placed) + 0.5) * pitch
			*placed++
		}
		if child != 0 {
			below = append(below, drawTree(c, m, child, placed, pitch, y+drop))
		}
	}
	for _, childX := range below {
		c.Line(x, y, childX, y+drop, lab.Muted).With(lab.Soft)
	}
	dot := c.Circle(x, y, 4, lab.Ink)
	if e.red {
		dot.With(lab.Soft | lab.Outline).Tone = lab.Bad
	}
	if int(at) == m.size() {
		c.Circle(x, y, 8, lab.Ink).With(lab.Outline | lab.Thick)
	}
	return x
}
