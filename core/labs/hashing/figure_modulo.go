package hashing

import (
	"slices"

	"recount/core/algo/placement"
	"recount/core/lab"
)

func byRemainder(nodes int) owners {
	return place(func(key int) int { return placement.Modulo(uint64(shortHash(key)), nodes) })
}

// drawRemainder sends a few keys to their nodes one by one, and then the rest.
func drawRemainder(c *lab.Canvas) {
	const told = 3
	nodes := c.Knob("_remainder_nodes", 2, mostNodes, fewNodes)
	step := c.Step("_remainder", told+1, told+1)
	placed := byRemainder(nodes)
	l := lanes{c, nodes}
	l.drawColumns(firstNodes(nodes), "lanes.remainder")
	done, picked := step, step-1
	switch {
	case step == 0:
		c.Say(lab.M("remainder.start", "all", dozen))
	case step > told:
		done, picked = dozen, -1
		c.Say(lab.M("remainder.rest"))
	default:
		c.Say(lab.M("remainder.key", "key", dozenNames[picked], "hash", shortHash(picked), "by", nodes, "left", placed[picked], "node", placed[picked]+1))
	}
	l.drawHashes(picked)
	loads := make([]int, nodes)
	for key, name := range dozenNames {
		loads[placed[key]]++
		if key < done {
			drawChip(c, key, lab.Point{X: l.x(placed[key]), Y: laneY(key)}, name, lab.Good)
		} else {
			drawChip(c, key, lab.Point{X: lanesLeft + 6, Y: laneY(key)}, name, lab.Muted)
		}
	}
	fewest, most := slices.Min(loads), slices.Max(loads)
	c.Conclude(lab.Good, lab.M(lab.Either(fewest == most, "remainder.even", "remainder.end"), "fewest", fewest, "most", most))
}

// drawModulo changes the number of nodes, and divides each hash anew.
func drawModulo(c *lab.Canvas) {
	after := c.Knob("_modulo_nodes", 2, 2*fewNodes, fewNodes+1)
	step := c.Step("_modulo", dozen+1, dozen+1)
	s := shift{byRemainder(fewNodes), byRemainder(after), firstLast(min(fewNodes, after))}
	l := lanes{c, max(fewNodes, after)}
	present, key := after, step-2
	switch step {
	case 0:
		present = fewNodes
		c.Say(lab.M("dozen.start", "all", dozen, "count", fewNodes))
	case 1:
		c.Say(lab.M("modulo.changes", "by", after))
	default:
		c.Say(lab.M(lab.Either(s.from[key] == s.to[key], "modulo.stays", "modulo.moves"),
			"key", dozenNames[key], "hash", shortHash(key), "by", after, "left", s.to[key], "from", s.from[key]+1, "to", s.to[key]+1))
	}
	l.drawColumns(firstNodes(present), "lanes.remainder")
	l.drawHashes(key)
	l.drawShift(s, key+1)
	drawFates(c, laneY(dozen))
	s.conclude(c)
}
