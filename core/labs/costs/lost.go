package costs

import (
	"math"

	"recount/core/lab"
)

// An entry holds a reference to its key, and the hash that the key had at the put. Change the key, and the map
// is not told: the entry stays where the old hash put it, and every search starts from the new one.

// renumbering is added to a key that changes. It is past every other key.
const renumbering = 2_000_000

// reach counts the first keys that a get finds, and puts the others again, as a caller who misses them would.
func (m *hashMap) reach(keys int) (found int) {
	for i := range keys {
		if _, ok := m.get(m.entries[i+1].key); ok {
			found++
		} else {
			m.put(m.entries[i+1].key)
		}
	}
	return found
}

func addLostKeys(r *lab.Result, v lab.Values, m *hashMap) {
	items := m.size()
	changed := int(math.Round(float64(items) * v.Float("changed") / 100))
	t := r.NewTable("lost", lab.Col("size"), lab.Col("changed"), lab.Col("found"), lab.Col("lost").Alarming(), lab.Col("size_after"))
	// Under an immutable key the change is to the value, of which the map knows nothing.
	unharmed := m.reach(items)
	unharmedSize := m.size()
	for i := range changed {
		m.entries[i+1].key += renumbering
	}
	found := m.reach(items)
	t.Add("mutable", items, changed, found, items-found, m.size())
	t.Add("immutable", items, changed, unharmed, items-unharmed, unharmedSize)
	if found < items {
		r.Find("lost", lab.Bad, lab.M("finding.lost", "size", items, "lost", items-found, "after", m.size()))
	} else {
		r.Find("lost", lab.Good, lab.M("finding.lost.none"))
	}
	r.Figure("lost_key", func(c *lab.Canvas) { drawLostKey(c, v) })
}

// drawLostKey follows the first of four keys through a change, two gets and a second put.
func drawLostKey(c *lab.Canvas, v lab.Values) {
	const keys = 4
	story := []string{"stored", "changed", "get_new", "get_old", "put_again"}
	step := c.Step("_lost", len(story)-1, 2)
	m := newHashMap(hashes["good"], 0.75, keys)
	old := firstKey(v)
	for i := range int32(keys) {
		m.put(old + i)
	}
	renamed, home := old+keys, m.slot(m.hash(old))
	for m.slot(m.hash(renamed)) == home {
		renamed++
	}
	away := m.slot(m.hash(renamed))
	if step >= 1 {
		m.entries[1].key = renamed
	}
	if step == 4 {
		m.put(renamed)
	}
	width := drawSlots(c, m, 34, 1)
	point := func(slot int, from, to float64, label lab.Msg, tone lab.Tone) {
		x, half := float64((float64(slot)+0.5)*width), float64(c.TextWidth(label)*0.58) // bold is wider
		c.Line(x, from+math.Copysign(9, to-from), x, to, tone).With(lab.Arrow)
		c.Text(max(half, min(x, c.Width-half)), from, label, tone).With(lab.Middle | lab.Thick)
	}
	name := func(key int32) string { return lab.Number(int(key)) }
	point(home, 132, float64(68+11*m.length(home)), lab.M("lost.entry", "key", name(m.entries[1].key)), lab.Ink)
	switch step {
	case 2:
		point(away, 8, 32, lab.M("lost.get", "key", name(renamed)), lab.Bad)
	case 3:
		point(home, 8, 32, lab.M("lost.get", "key", name(old)), lab.Bad)
	case 4:
		point(away, 8, 32, lab.M("lost.put", "key", name(renamed)), lab.Warn)
	}
	c.Say(lab.M("lost."+story[step], "old", name(old), "new", name(renamed), "home", home, "away", away, "held", m.size()))
}
