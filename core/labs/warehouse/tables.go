package warehouse

import "recount/core/lab"

func (m *model) addTables(r *lab.Result) {
	m.addReports(r)
	m.addTotals(r)
	m.addCycles(r)
	m.addSteps(r)
	m.addJoin(r)
	m.addSchema(r)
	m.addLinks(r)
	m.network.addBasis(r)
}

func (m *model) addReports(r *lab.Result) {
	t := r.NewTable("reports", lab.Col("runs_per_day"), lab.Col("queries_per_run"), lab.Col("read_per_run"), lab.Col("read_per_day"),
		lab.Col("share_pct").Decimals(2), lab.Col("freshness_h").Decimals(-1))
	for i := range m.reports {
		p := &m.reports[i]
		t.Add(p.id, p.runs, p.queries, p.rows, p.rowsPerDay(), m.shareCell(float64(p.rowsPerDay())), p.freshnessH)
	}
	m.network.addBasisColumn(t, func(i int) bool { return m.network.reportScaled(&m.reports[i]) })
}

func (m *model) addTotals(r *lab.Result) {
	t := r.NewTable("totals", lab.Col("queries_per_day"), lab.Col("read_per_day"), lab.Col("moved"))
	t.Add("direct", m.directQueries, m.directRows, nil)
	t.Add("warehouse", m.chosen.queries, m.chosen.rows, m.chosen.moved)
	scaled := []bool{m.directScaled(), m.network.cycleScaled(m.chosen.load)}
	m.network.addBasisColumn(t, func(row int) bool { return scaled[row] })
}

// shareCell is share, or no value where no report is run and so there is no load to compare with.
func (m *model) shareCell(rows float64) any {
	if m.inUse == 0 {
		return nil
	}
	return m.share(rows)
}

func (m *model) addCycles(r *lab.Result) {
	t := r.NewTable("cycles", lab.Col("run_s").Decimals(1), lab.Col("possible"), lab.Col("lag_h").Decimals(2),
		lab.Col("served"), lab.Col("left"), lab.Col("queries_per_day"), lab.Col("read_per_day"),
		lab.Col("load_pct").Decimals(1), lab.Col("unmatched_loans").Alarming())
	var rowLoads []load
	for l := range loads {
		for period := longestPeriod; period > 0; period-- {
			c := m.cycle(l, period)
			listed := period == 24 || period == 12 || period == 3 || period == 1 || period == m.chosen.period
			if c != m.chosen && (!listed || l == merged) {
				continue
			}
			var loadPct any
			if m.inUse > 0 {
				loadPct = m.shownLoad(c)
			}
			row := t.Add(loadNames[l]+"_"+lab.Number(period), c.shownRun(), c.possible(), m.shownLag(c), c.served, m.inUse-c.served,
				c.queries, c.rows, loadPct, c.unmatched)
			rowLoads = append(rowLoads, l)
			row.Label = lab.M("row.cycle", "load", c.loadName(), "period", period)
			if !c.possible() {
				row.Tone = lab.Bad
			} else if c == m.chosen {
				row.Tone = lab.Accent
			}
		}
	}
	m.network.addBasisColumn(t, func(row int) bool { return m.network.cycleScaled(rowLoads[row]) })
}

func (m *model) addSteps(r *lab.Result) {
	t := r.NewTable("steps", lab.Col("rows_in"), lab.Col("rows_out"))
	for i := range steps {
		t.Add(steps[i].id, m.chosen.in[i], m.chosen.out[i])
	}
	m.network.addBasisColumn(t, func(step int) bool { return m.network.stepScaled(m.chosen.load, step) })
}

func (m *model) addJoin(r *lab.Result) {
	t := r.NewTable("join", lab.Col("pulled"), lab.Col("moved"), lab.Col(kindNames[0]), lab.Col(kindNames[1]), lab.Col(kindNames[2]),
		lab.Col("unmatched_loans").Alarming())
	for l, name := range loadNames {
		c := m.cycle(load(l), m.chosen.period)
		t.Add(name, c.pulled, c.moved, c.ofKind[0], c.ofKind[1], c.ofKind[2], c.unmatched).Label = c.loadName()
	}
	m.network.addBasisColumn(t, func(l int) bool { return m.network.cycleScaled(load(l)) })
}

func (m *model) addSchema(r *lab.Result) {
	t := r.NewTable("schema", lab.Col("broken"), lab.Col("stopped"), lab.Col("intact"),
		lab.Col("reports_down"), lab.Col("reports_down_served"), lab.Col("reports_down_now"), lab.Col("reports_down_direct"))
	for i, name := range fieldNames {
		b := m.without(1 << i)
		row := t.Add(name, b.steps[broken], b.steps[stopped], b.steps[intact], b.ifAllServed, b.served, b.now, b.direct)
		row.Label = name
		if name == m.field {
			row.Tone = lab.Accent
		}
	}
}

func (m *model) addLinks(r *lab.Result) {
	t := r.NewTable("links", lab.Col("pulls"), lab.Col("warehouse_reads"), lab.Col("direct_reads"), lab.Col("links"), lab.Col("owners"))
	add := func(id string, d dependencies) {
		t.Add(id, d.pulls, d.warehouseReads, d.directReads, d.links(), d.owners)
	}
	add("direct", m.dependencies(nil))
	add("warehouse", m.dependencies(m.chosen))
}
