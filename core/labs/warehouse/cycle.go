package warehouse

// load is how the pipeline reads the members and the works. It always takes just the period's loans.
type load int

const (
	// full pulls both tables whole.
	full load = iota
	// incremental pulls the rows that changed in the period, and joins the loans to those alone.
	incremental
	// merged pulls the same rows, merges them into the warehouse's own copies, and joins the loans to the copies.
	merged
	loads
)

var loadNames = [loads]string{"full", "incremental", "merged"}

// cycle is one run of the pipeline, and a day of such runs.
type cycle struct {
	load   load
	period int

	in, out       [stepCount]int
	pulled, moved int
	// ofKind is the loans that the join gave each kind; it found no work for the unmatched.
	ofKind    [len(kindNames)]int
	unmatched int

	runS, lagH float64
	serves     [len(reports)]bool
	served     int
	// What the sources bear in a day. A period that does not divide the day gives an average.
	queries, rows float64
	// leftRows is the part of rows that the reports read for themselves.
	leftRows int
}

func (c *cycle) periodS() float64 { return float64(c.period * 3600) }

// possible reports whether a run ends before the next is due.
func (c *cycle) possible() bool { return c.runS <= c.periodS() }

// runSteps counts the rows that go into each step of one run, and come out of it.
func (m *model) runSteps(c *cycle) {
	f := m.flow
	for s, size := range m.network.size {
		c.out[s] = size
		if c.load != full || source(s) == loans {
			c.out[s] = f.fresh[s].within(c.period)
		}
		c.in[s] = c.out[s]
		c.pulled += c.out[s]
	}
	c.out[clean] = f.clean.within(c.period)
	c.out[enrich] = c.out[clean]
	c.out[branchSummary] = f.byRegion.within(c.period)
	c.out[memberSummary] = f.byMember.within(c.period)

	offered := c.out
	joined := &f.ofKind
	switch c.load {
	case incremental:
		joined = &f.ofChangedKind
	case merged:
		offered[members], offered[works] = m.network.size[members], m.network.size[works]
	}
	for i := range steps {
		for _, input := range steps[i].inputs {
			c.in[i] += offered[input]
		}
		c.moved += c.in[i] + c.out[i]
	}
	c.unmatched = c.out[enrich]
	for kind := range joined {
		c.ofKind[kind] = joined[kind].within(c.period)
		c.unmatched -= c.ofKind[kind]
	}
}

// schedule repeats the cycle all day. A report moves to the warehouse if it can bear the lag: just before a run
// ends, the data is one period and one run old.
func (m *model) schedule(c *cycle) {
	c.runS = float64(c.moved) / m.speed
	c.lagH = float64(c.period) + c.runS/3600
	perDay := 24 / float64(c.period)
	c.queries = float64(float64(sources) * perDay)
	c.rows = float64(float64(c.pulled) * perDay)
	for i := range m.reports {
		r := &m.reports[i]
		c.serves[i] = r.inUse() && r.freshnessH >= c.lagH
		if c.serves[i] {
			c.served++
			continue
		}
		c.queries += float64(r.queries * r.runs)
		c.rows += float64(r.rowsPerDay())
		c.leftRows += r.rowsPerDay()
	}
}
