package hashing

import "recount/core/lab"

// addFailure takes one node, which need not be the last, out of the larger cluster.
func (m *model) addFailure(r *lab.Result, failing string) {
	t := r.NewTable("removal", lab.Col("orphaned"), lab.Col("moved"), lab.Col("needless").Alarming(),
		lab.Col("heirs"), lab.Col("largest_inheritance"))
	count, lost := len(m.larger.nodes), 0
	if count == 1 {
		r.Find("removal", lab.Ink, lab.M("finding.removal.alone"))
		return
	}
	switch failing {
	case "middle":
		lost = (count - 1) / 2
	case "last":
		lost = count - 1
	}
	rest := m.larger.part(count, lost, m.larger.slots)
	var wasteful lab.List
	for _, how := range methods {
		mv := how.compare(m.larger, rest, m.sample)
		heirs := 0
		for _, keys := range mv.inherited {
			heirs += min(keys, 1)
		}
		_, most := rest.extremes(mv.inherited)
		t.Add(how.id, mv.orphaned, mv.moved, mv.needless(), heirs, most)
		if mv.needless() > 0 {
			wasteful = append(wasteful, lab.M("row."+how.id))
		}
	}
	key := "finding.removal.clean"
	if wasteful != nil {
		key = "finding.removal.wasteful"
	}
	r.Find("removal", lab.BadIf(wasteful != nil), lab.M(key, "node", lost+1, "nodes", count, "sample", len(m.sample),
		"methods", wasteful, "count", len(wasteful)))
}
