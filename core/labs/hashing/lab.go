// Package hashing is the lab in which a cluster changes size, and keys are looked for where they never were.
package hashing

import "recount/core/lab"

// Lab declares the lab.
var Lab = &lab.Lab{
	ID: "hashing",
	Params: []lab.Param{
		lab.Whole("nodes", 4, 1, 10_000).Slider(1, 24),
		lab.Whole("nodes_after", 5, 1, 10_000).Slider(1, 24),
		lab.Whole("virtual_nodes", 200, 1, 100_000).Slider(1, 1000).Log(),
		lab.Whole("keys", 100_000, 1, 5_000_000).Slider(1, 200_000).Log(),
		lab.Seed(3),
		lab.Choice("failing", "middle", "first", "last").Folded(),
		lab.Whole("sample", 2000, 1, 200_000).Slider(1, 50_000).Log().Folded(),
	},
	Run:       run,
	Questions: questions,
	Student:   student,
	Large:     lab.Params{"keys": "1000000"},
}

func run(v lab.Values) (*lab.Result, error) {
	m, err := newModel(v)
	if err != nil {
		return nil, err
	}
	r := &lab.Result{}
	m.addMovement(r)
	m.addRemoval(r)
	m.addBalance(r)
	m.addHashes(r)
	m.addFindings(r)
	m.addDatasets(r)
	r.Figure("ring", func(c *lab.Canvas) { m.drawRing(c, r) })
	r.Figure("keys", m.drawKeys, "nodes", "nodes_after")
	r.Figure("shares", m.drawShares, "virtual_nodes", "seed")
	r.Figure("scatter", m.drawScatter, "seed")
	r.Scene("remainder", drawRemainder)
	r.Scene("modulo", drawModulo)
	r.Scene("circle", drawCircle)
	r.Scene("points", drawPoints)
	r.Scene("jump", drawJump)
	r.Scene("lottery", drawLottery)
	r.Scene("slots", drawSlots)
	r.Scene("struck", func(c *lab.Canvas) { drawStruck(c, v.Text("failing")) }, "failing")
	r.Scene("heirs", m.drawHeirs, "virtual_nodes", "failing")
	r.Scene("clump", drawClump)
	return r, nil
}
