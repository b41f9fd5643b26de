package hashing

import (
	"math"
	"slices"

	"github.com/twmb/murmur3"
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

// sharesAt returns each node's part of a ring with so many virtual nodes.
// It measures arcs rather than counting keys, so it has no sampling noise.
func (m *model) sharesAt(virtualNodes int) []float64 {
	nodes := len(m.after.nodes)
	if m.shares[virtualNodes] == nil {
		r := m.after.ring
		if virtualNodes != m.virtualNodes {
			r = newDenseRing(murmur3.Sum64, m.prefix, nodes, virtualNodes)
		}
		m.shares[virtualNodes] = r.shares(nodes)
	}
	return m.shares[virtualNodes]
}

// spread returns the extremes of the shares, and their standard deviation from a fair one.
func spread(shares []float64) (least, most, deviation float64) {
	squares := 0.0
	for _, share := range shares {
		squares += float64((share - 1) * (share - 1))
	}
	return slices.Min(shares), slices.Max(shares), math.Sqrt(squares / float64(len(shares)))
}

// tolerableLoad is the most that a node should carry, in fair shares.
const tolerableLoad = 1.2
