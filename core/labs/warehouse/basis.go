package warehouse

import "recount/core/lab"

// A figure is exact, or scaled where it depends on the rows of a table that was not run row by row.

func basis(scaled bool) lab.Word { return lab.Word(lab.Either(scaled, "scaled", "exact")) }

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

// scaledCells answers for a single cell. It is as its row says, but for given figures and what follows from other rows.
func (m *model) scaledCells(r *lab.Result) func(table, row, column string) bool {
	direct, chosen := m.directScaled(), m.network.cycleScaled(m.chosen.load)
	return func(table, row, column string) bool {
		switch {
		case table == "basis", column == "runs_per_day", column == "queries_per_run", column == "freshness_h":
			return false
		case column == "queries_per_day" && row == "direct":
			return false
		case column == "share_pct":
			return direct
		case column == "reports_down_served", column == "reports_down_now", table == "links" && row == "warehouse" && column != "pulls":
			return chosen
		}
		said, _ := r.Cell(table, row, "basis")
		return said == basis(true)
	}
}

// addBasisColumn says of each row whether it is exact. Where nothing is sampled, there is no need.
func (n *network) addBasisColumn(t *lab.Table, scaled func(row int) bool) {
	if !n.anySampled() {
		return
	}
	t.Columns = append(t.Columns, lab.Col("basis"))
	for i := range t.Rows {
		t.Rows[i].Cells = append(t.Rows[i].Cells, basis(scaled(i)))
	}
}

// addBasis says how each source was counted.
func (n *network) addBasis(r *lab.Result) {
	t := r.NewTable("basis", lab.Col("rows"), lab.Col("rows_run"), lab.Col("basis"))
	var sampled lab.List
	for s := range sources {
		run := n.size[s]
		if n.sampled[s] {
			sampled = append(sampled, lab.M("basis."+sourceNames[s]))
			run = 0
			if s == loans {
				run = n.sampleSize()
			}
		}
		t.Add(sourceNames[s], n.size[s], run, basis(n.sampled[s])).Label = lab.M("param." + sourceNames[s])
	}
	if sampled == nil {
		r.Find("basis", lab.Ink, lab.M("finding.basis.exact"))
		return
	}
	r.Front("scaled", lab.Ink, lab.M(lab.Either(n.sampled[loans], "finding.scaled.sample", "finding.scaled.changes"), "sources", sampled))
	r.Find("basis", lab.Ink, lab.M(lab.Either(n.sampled[loans], "finding.basis.sample", "finding.basis.changes"),
		"sources", sampled, "limit", maxRows, "sample", n.sampleSize(), "day", n.lastDayLoans()))
}
