package hashing

import "recount/core/lab"

// drawKeys shows the first keys, one a column, under every method.
func (m *model) drawKeys(c *lab.Canvas) {
	// As many keys at every width, so that a link chooses the same cell on every screen.
	const cell, gap, mostKeys = 22, 8, 24
	left := 0.0
	for _, how := range methods {
		left = max(left, c.TextWidth(lab.M("row."+how.id))+gap)
	}
	keys := min(len(m.hashes), mostKeys)
	picked := c.Index("_cell", keys*len(methods)-1, 0)
	grid := lab.Grid{X: left, Y: 2, CellW: (c.Width - left - 2) / mostKeys, CellH: cell, Columns: keys, Pick: "_cell", Picked: picked}
	for row, how := range methods {
		c.Text(0, float64(2+row*cell+cell/2), lab.M("row."+how.id), lab.Ink)
		for key, hash := range m.hashes[:keys] {
			from, to := how.owner(m.before, hash), how.owner(m.after, hash)
			tone, fate := lab.Warn, "keys.moved"
			switch {
			case from == to:
				tone, fate = lab.Good, "keys.stayed"
			case m.before.present[to] && m.after.present[from]:
				tone, fate = lab.Bad, "keys.needless"
			}
			if len(grid.Tones) == picked {
				grid.Label = lab.M(fate, "method", lab.M("row."+how.id), "key", m.keyName(key), "from", from+1, "to", to+1)
			}
			grid.Tones = append(grid.Tones, tone)
		}
	}
	c.Legend(c.Grid(grid)+gap, lab.Key{Label: lab.M("legend.stayed"), Tone: lab.Good, Cell: true},
		lab.Key{Label: lab.M("legend.moved"), Tone: lab.Warn, Cell: true}, lab.Key{Label: lab.M("legend.needless"), Tone: lab.Bad, Cell: true})
	c.Say(grid.Label)
}
