package hashing

import (
	"math"

	"github.com/twmb/murmur3"

	"recount/core/lab"
)

// maxTrialPoints bounds the rings that are built only for comparison.
const maxTrialPoints = 100_000

// trials returns those of the counts of virtual nodes that are cheap enough to try.
func (m *model) trials(counts ...int) []int {
	for counts[len(counts)-1]*len(m.after.nodes) > maxTrialPoints {
		counts = counts[:len(counts)-1]
	}
	return counts
}

// sharesAt measures arcs rather than counting keys, so it has no sampling noise.
func (m *model) sharesAt(virtualNodes int) []float64 {
	nodes := len(m.after.nodes)
	if m.shares[virtualNodes] == nil {
		r := m.after.ring
		if virtualNodes != m.virtualNodes {
			r = newRing(murmur3.Sum64, m.prefix, nodes, virtualNodes)
		}
		m.shares[virtualNodes] = r.shares(nodes)
	}
	return m.shares[virtualNodes]
}

func spread(shares []float64) (least, most, deviation float64) {
	least = shares[0]
	for _, share := range shares {
		least, most = min(least, share), max(most, share)
		deviation += float64((share - 1) * (share - 1))
	}
	return least, most, math.Sqrt(deviation / float64(len(shares)))
}

func (m *model) addBalance(r *lab.Result) {
	t := r.NewTable("balance", lab.Col("points"), lab.Col("idlest").Decimals(2), lab.Col("busiest").Decimals(2), lab.Col("deviation_pct").Decimals(1))
	add := func(id string, virtualNodes int) *lab.Row {
		least, most, deviation := spread(m.sharesAt(virtualNodes))
		row := t.Add(id, virtualNodes*len(m.after.nodes), least, most, 100*deviation)
		row.Label = virtualNodes
		return row
	}
	for _, count := range m.trials(1, 10, 100, 1000) {
		add(lab.Number(count), count)
	}
	chosen := add("chosen", m.virtualNodes)
	chosen.Label, chosen.Tone = lab.M("balance.chosen", "virtual", m.virtualNodes), lab.Accent

	tone := lab.Good
	if r.Float("balance", "chosen", "busiest") > tolerableLoad {
		tone = lab.Warn
	}
	r.Front("evenness", tone, lab.M("finding.evenness", "virtual", m.virtualNodes,
		"most", r.Quote("balance", "chosen", "busiest"), "idlest", r.Quote("balance", "chosen", "idlest"),
		"busiest", r.Quote("movement", "ring", "busiest")))
	if len(t.Rows) < 5 {
		r.Find("balance", lab.Ink, lab.M("finding.balance.cut", "limit", maxTrialPoints))
	}
}

// drawShares plots each node's share against the number of virtual nodes.
func (m *model) drawShares(c *lab.Canvas) {
	counts, nodes := m.trials(1, 2, 5, 10, 20, 50, 100, 200, 500, 1000), len(m.after.nodes)
	lines := make([][]lab.Point, min(nodes, lab.SeriesTones))
	var upper, lower []lab.Point
	top := 2.0
	for _, count := range counts {
		x, shares := float64(count), m.sharesAt(count)
		least, most, _ := spread(shares)
		upper, lower, top = append(upper, lab.Point{X: x, Y: most}), append(lower, lab.Point{X: x, Y: least}), max(top, most)
		for n := range lines {
			lines[n] = append(lines[n], lab.Point{X: x, Y: shares[n]})
		}
	}
	last := len(counts) - 1
	p := c.Plot(0, 190, lab.Axis{Title: lab.M("param.virtual_nodes"), Min: 1, Max: float64(counts[last]), Log: true},
		lab.Axis{Title: lab.M("shares.axis"), Max: top})
	var band []lab.Point
	for i := range counts {
		band = append(band, lab.Point{X: p.X(upper[i].X), Y: p.Y(upper[i].Y)})
	}
	for i := last; i >= 0; i-- {
		band = append(band, lab.Point{X: p.X(lower[i].X), Y: p.Y(lower[i].Y)})
	}
	c.Polygon(band, lab.Muted).With(lab.Soft)
	c.Line(p.Left, p.Y(1), p.Right, p.Y(1), lab.Ink).With(lab.Dashed)
	for n, line := range lines {
		p.Curve(line, lab.Series(n))
	}
	c.Legend(p.Below, lab.Key{Label: lab.M("shares.line", "nodes", len(lines)), Tone: lab.Series(0), Line: true, Style: lab.Thick},
		lab.Key{Label: lab.M("shares.band"), Tone: lab.Muted, Style: lab.Soft},
		lab.Key{Label: lab.M("shares.fair"), Line: true, Style: lab.Dashed})
	c.Say(lab.M("shares.say", "first", lab.F(upper[0].Y, 2), "virtual", counts[last], "last", lab.F(upper[last].Y, 2)))
}
