package warehouse

import (
	"slices"

	"recount/core/lab"
)

type model struct {
	network *network
	flow    *flow
	speed   float64
	reports [len(reports)]report
	// inUse counts the reports that are ever run.
	inUse int
	// What the sources bear in a day with no warehouse.
	directQueries, directRows int

	cycles [loads][longestPeriod]cycle
	chosen *cycle

	// field is the name of the one that is changed, and missing its bit, which is 0 for "none".
	field, change string
	missing       fields
}

// newModel runs the tables of up to mostRun rows in full, and samples the others.
func newModel(v lab.Values, mostRun int) *model {
	m := &model{network: newNetwork(v, mostRun), speed: v.Float("speed"), reports: reports, field: v.Text("field"), change: v.Text("change")}
	if i := slices.Index(fieldNames[:], m.field); i >= 0 {
		m.missing = 1 << i
	}
	m.flow = m.network.flow()
	for i := range m.reports {
		r := &m.reports[i]
		r.runs = v.Int(r.id + "_runs")
		r.freshnessH = v.Float(r.id + "_freshness")
		m.measure(r)
		m.directQueries += r.queries * r.runs
		m.directRows += r.rowsPerDay()
		m.inUse += oneIf(r.inUse())
	}
	for l := range loads {
		for period := 1; period <= longestPeriod; period++ {
			c := m.cycle(l, period)
			c.load, c.period = l, period
			m.runSteps(c)
			m.schedule(c)
		}
	}
	m.chosen = m.cycle(load(slices.Index(loadNames[:], v.Text("load"))), v.Int("period"))
	return m
}

func (m *model) cycle(l load, period int) *cycle { return &m.cycles[l][period-1] }

// measure counts one run of a report against the sources: a query for each table that it touches.
func (m *model) measure(r *report) {
	for s := range sources {
		r.queries += oneIf(r.touches(s))
	}
	r.rows = m.wholeTables(r)
	for _, n := range m.flow.loansOnDay[max(0, m.network.days-r.days):] {
		r.rows += n
	}
}

// wholeTables is the rows that a report reads besides its loans.
func (m *model) wholeTables(r *report) int {
	rows := 0
	for s := range sources {
		if r.touches(s) && s != loans {
			rows += m.network.size[s]
		}
	}
	return rows
}

// share puts rows read in a day as a percentage of the load with no warehouse. It needs a report in use.
func (m *model) share(rows float64) float64 { return 100 * rows / float64(m.directRows) }

// saves reports whether there is such a cycle, it is possible, and the sources bear less than with no warehouse.
func (m *model) saves(c *cycle) bool {
	return c != nil && c.possible() && c.rows < float64(m.directRows)
}

// lightest returns the possible cycle that reads least, or nil. Among equals it takes the freshest.
func (m *model) lightest(l load) *cycle {
	var best *cycle
	for i := range m.cycles[l] {
		if c := &m.cycles[l][i]; c.possible() && (best == nil || c.rows < best.rows) {
			best = c
		}
	}
	return best
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
