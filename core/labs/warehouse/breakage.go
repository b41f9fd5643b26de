package warehouse

// A step that cannot find a field is broken. A step that waits for one that did not finish is stopped.
// To whoever still asks for the old name, a renamed field is as missing as a dropped one.

type health int

const (
	intact health = iota
	stopped
	broken
)

// breakage is what follows when fields go missing from the sources.
type breakage struct {
	health [stepCount]health
	steps  [broken + 1]int
	// down marks the reports that fall, each taking its data from where the cycle leaves it.
	down [len(reports)]bool
	// now counts the reports that fall, and served those of them that the warehouse serves.
	now, served int
	// ifAllServed would fall if the warehouse served every report, and direct if there were no warehouse.
	ifAllServed, direct int
	// bystanders fall though they have no use for the field.
	bystanders int
}

// without follows the loss of some fields through the chosen cycle.
func (m *model) without(missing fields) *breakage {
	b := &breakage{}
	c := m.chosen
	var offers [stepCount]fields
	for i := range steps {
		if i < int(sources) {
			offers[i] = schemas[i] &^ missing
		}
		for _, input := range steps[i].inputs {
			offers[i] |= offers[input]
			if b.health[input] != intact {
				b.health[i] = stopped
			}
		}
		if b.health[i] == intact && steps[i].reads&^offers[i] != 0 {
			b.health[i] = broken
		}
		b.steps[b.health[i]]++
	}
	for i := range reports {
		if !m.reports[i].inUse() {
			continue
		}
		baseDown := b.health[reports[i].base] != intact
		needs := reports[i].reads&missing != 0
		b.down[i] = c.serves[i] && baseDown || !c.serves[i] && needs
		b.ifAllServed += oneIf(baseDown)
		b.served += oneIf(baseDown && c.serves[i])
		b.now += oneIf(b.down[i])
		b.direct += oneIf(needs)
		b.bystanders += oneIf(b.down[i] && !needs)
	}
	return b
}
