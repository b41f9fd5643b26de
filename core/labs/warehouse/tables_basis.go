package warehouse

import "recount/core/lab"

func basis(scaled bool) lab.Word { return lab.Word(lab.Either(scaled, "scaled", "exact")) }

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
	for s := range sources {
		row := t.Add(sourceNames[s], n.size[s], n.rowsRun(s), basis(n.sampled[s]))
		row.Label = lab.M("param." + sourceNames[s])
	}
}
