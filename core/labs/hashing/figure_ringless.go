package hashing

import (
	"recount/core/algo/placement"
	"recount/core/lab"
)

// drawJump grows the cluster from one node, as jump hash does in thought.
func drawJump(c *lab.Canvas) {
	most := c.Knob("_jump_nodes", 2, mostNodes+1, fewNodes+1)
	nodes := 1 + c.Step("_jump", most-1, most-1)
	among := func(count int) owners {
		return place(func(key int) int { return placement.Jump(dozenHash(key), count) })
	}
	growth := func(count int) shift { return shift{among(max(1, count-1)), among(count), firstLast(count - 1)} }
	l := lanes{c, most}
	l.drawColumns(firstNodes(nodes), "lanes.bucket")
	for count := 2; count < nodes; count++ {
		earlier := growth(count)
		for key, name := range dozenNames {
			if earlier.from[key] != earlier.to[key] {
				from, trail := l.x(earlier.from[key]), name+lab.Number(count)
				c.Circle(from, laneY(key), 2, lab.Muted).Named("was" + trail)
				c.Line(from, laneY(key), l.x(earlier.to[key])-chipWidth/2, laneY(key), lab.Muted).With(lab.Dashed).Named("went" + trail)
			}
		}
	}
	l.drawShift(growth(nodes), dozen)
	c.Say(lab.M(lab.Either(nodes == 1, "jump.start", "jump.grows"), "node", nodes))
	growth(most).concludeJoin(c, most)
}

// drawLottery lets the nodes draw their scores one after another. Each key sits on the highest so far.
func drawLottery(c *lab.Canvas) {
	most := c.Knob("_lottery_nodes", 2, mostNodes, fewNodes+1)
	nodes := 1 + c.Step("_lottery", most-1, most-1)
	names := newWhole(dozenPrefix, most, 1).nameHashes
	among := func(count int) owners {
		drawing := &cluster{nodes: firstNodes(count), nameHashes: names}
		return place(func(key int) int { return drawing.rendezvousOwner(dozenHash(key)) })
	}
	growth := func(count int) shift { return shift{among(max(1, count-1)), among(count), firstLast(count - 1)} }
	s := growth(nodes)
	l := lanes{c, most}
	l.drawColumns(firstNodes(nodes), "")
	for key, name := range dozenNames {
		c.Text(0, laneY(key), name, lab.Ink)
		shown := func(node int) int { return int(position(score(dozenHash(key), names[node], node))) * 1000 / circle }
		for node := range nodes {
			if node != s.to[key] {
				c.Text(l.x(node), laneY(key), shown(node), lab.Muted).With(lab.Middle).Named("score" + name + lab.Number(node))
			}
		}
		drawChip(c, key, lab.Point{X: l.x(s.to[key]), Y: laneY(key)}, shown(s.to[key]), s.tone(key))
	}
	c.Say(lab.M(lab.Either(nodes == 1, "lottery.start", "lottery.draws"), "node", nodes))
	growth(most).concludeJoin(c, most)
}

// A slotRun is the slots from one up to another, which share an owner before a change and another after it.
type slotRun struct{ first, end, from, to int }

func slotRuns(before, after *placement.Slots) []slotRun {
	var runs []slotRun
	for slot := range placement.SlotCount {
		from, to := before.Owner(uint64(slot)), after.Owner(uint64(slot))
		if len(runs) == 0 || runs[len(runs)-1].from != from || runs[len(runs)-1].to != to {
			runs = append(runs, slotRun{first: slot, from: from, to: to})
		}
		runs[len(runs)-1].end = slot + 1
	}
	return runs
}

// drawSlots hands slots over, a run at a time, under keys that never leave theirs.
func drawSlots(c *lab.Canvas) {
	const top, margin = 26, 4
	nodes := c.Knob("_slots_nodes", 2, mostNodes, fewNodes+1)
	before := placement.NewSlots(firstNodes(fewNodes))
	after := before.Clone()
	after.Rebalance(firstNodes(nodes))
	runs := slotRuns(before, after)
	var handed []slotRun
	for _, run := range runs {
		if run.from != run.to {
			handed = append(handed, run)
		}
	}
	step := c.Step("_slots", len(handed), len(handed))
	reached, said := 0, lab.M("slots.start", "all", placement.SlotCount)
	if step > 0 {
		run := handed[step-1]
		reached, said = run.end, lab.M("slots.hands", "from", run.from+1, "to", run.to+1, "count", run.end-run.first)
	}
	c.Say(said)

	x := func(slot int) float64 { return margin + (c.Width-2*margin)*float64(slot)/placement.SlotCount }
	bottom := float64(top + dozen*laneHeight + 4)
	for _, run := range runs {
		owner, name := run.from, lab.Number(run.first)
		if run.end <= reached {
			owner = run.to
		}
		left, width := x(run.first), x(run.end)-x(run.first)
		c.Rect(left, top-2, width, bottom-top+2, lab.Series(owner)).With(lab.Soft).Named("slots" + name)
		c.Rect(left, 2, width, 20, lab.Series(owner)).Named("owner" + name)
		if width > 10 {
			c.Text(left+width/2, 12, owner+1, lab.Ink).With(lab.Middle | lab.Paper | lab.Thick).Named("number" + name)
		}
	}
	in := func(table *placement.Slots) owners {
		return place(func(key int) int { return table.Owner(dozenHash(key)) })
	}
	s := shift{in(before), in(after), firstLast(min(fewNodes, nodes))}
	for key, name := range dozenNames {
		slot, y := int(dozenHash(key)%placement.SlotCount), laneY(key)-lanesTop+top
		dot := c.Circle(x(slot), y, 3, lab.Good).Named("key" + name)
		label := c.Text(x(slot)-9, y, name, lab.Ink).With(lab.End)
		if label.X < c.TextWidth(name) {
			label.X, label.Style = x(slot)+9, 0
		}
		if slot < reached && s.from[key] != s.to[key] {
			dot.Tone, dot.W = s.tone(key), 6
			label.With(lab.Thick)
		}
	}
	c.Text(x(0), bottom+10, lab.M("slots.slot", "slot", 0), lab.Muted)
	c.Text(x(placement.SlotCount), bottom+10, lab.M("slots.slot", "slot", placement.SlotCount-1), lab.Muted).With(lab.End)
	s.conclude(c)
}
