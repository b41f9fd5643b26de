package warehouse

// dependencies counts who depends on whom.
type dependencies struct{ pulls, warehouseReads, directReads, owners int }

func (d dependencies) links() int { return d.pulls + d.warehouseReads + d.directReads }

// dependencies takes nil for a network with no warehouse. The owners are those whom the reports' readers must deal with.
func (m *model) dependencies(c *cycle) dependencies {
	var d dependencies
	if c != nil {
		d = dependencies{pulls: int(sources), warehouseReads: c.served, owners: min(c.served, 1)}
	}
	for s := range sources {
		readers := 0
		for i := range m.reports {
			readers += oneIf(m.reports[i].inUse() && m.reports[i].touches(s) && (c == nil || !c.serves[i]))
		}
		d.directReads += readers
		d.owners += min(readers, 1)
	}
	return d
}
