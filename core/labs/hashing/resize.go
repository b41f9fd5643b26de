package hashing

import "recount/core/lab"

// addMovement reports the change from nodes to nodes_after, over all the keys.
func (m *model) addMovement(r *lab.Result) {
	keys, before, after := len(m.hashes), len(m.before.nodes), len(m.after.nodes)
	t := r.NewTable("movement", lab.Col("moved"), lab.Col("moved_pct").Decimals(1), lab.Col("moved_to_new"),
		lab.Col("needless").Alarming(), lab.Col("busiest").Decimals(2))
	for i, how := range methods {
		mv := &m.moves[i]
		_, most := m.after.extremes(mv.loads)
		t.Add(how.id, mv.moved, lab.Percent(mv.moved, keys), mv.toNew, mv.needless(), m.after.againstFair(most, keys))
	}

	plain, onRing := &m.moves[byModulo], &m.moves[byRing]
	change := "grow"
	switch {
	case after == before:
		change = "same"
	case after < before:
		change = "shrink"
	}
	facts := []any{
		"nodes", before, "after", after, "keys", keys, "modulo", plain.moved, "ring", onRing.moved, "needless", plain.needless(),
		"least", lab.F(lab.Percent(max(after-before, before-after), len(m.larger.nodes)), 1),
	}
	r.Front("headline", lab.BadIf(plain.needless() > 0), lab.M("finding.headline."+change, facts...))
	r.Find("movement", lab.Ink, lab.M("finding.movement."+change, facts...))
}
