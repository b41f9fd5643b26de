package warehouse

// A figure is exact, or scaled where it depends on the rows of a table that was not run row by row.

func (n *network) anySampled() bool { return n.sampled != [sources]bool{} }

// reportScaled reports whether a report reads only a part of loans that were sampled. The whole is known exactly.
func (n *network) reportScaled(r *report) bool {
	return n.sampled[loans] && r.touches(loans) && r.days < n.days
}

func (n *network) stepScaled(l load, step int) bool {
	switch {
	case step == int(loans):
		return n.sampled[loans]
	case step < int(sources):
		return n.sampled[step] && l != full
	case step == enrich && l == incremental:
		return n.sampled[loans] || n.sampled[works]
	}
	return n.sampled[loans]
}

func (n *network) cycleScaled(l load) bool { return n.sampled[loans] || n.anySampled() && l != full }

// directScaled reports whether the load with no warehouse is scaled, and with it every share of that load.
func (m *model) directScaled() bool {
	for i := range m.reports {
		if p := &m.reports[i]; p.inUse() && m.network.reportScaled(p) {
			return true
		}
	}
	return false
}

// rowsRun is how many of a source's rows are made and looked at.
func (n *network) rowsRun(s source) int {
	switch {
	case !n.sampled[s]:
		return n.size[s]
	case s == loans:
		return n.sampleSize()
	}
	return 0
}
