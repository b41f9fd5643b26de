package hashing

import (
	"math/bits"
	"sort"
)

// A ring hashes the nodes too, onto the same circle as the keys. A key belongs to the first node at or after
// it, clockwise. A new node cuts one arc in two and takes the first part; no other arc is touched.
// Arcs cut at random are very unequal, so each node stands at many points, its virtual nodes.
type ring struct {
	// points are in clockwise order. Each is a position with its node in the low bits.
	points []int
	// starts[s] is the first point in or after sector s. It spares a lookup most of its binary search.
	starts     []int32
	sectorBits int
}

// circle is how many positions there are.
const circle = 1 << 32

func position(hash uint64) uint32 { return uint32(hash >> 32) }

func newRing(hash hashFunc, prefix string, nodes, virtualNodes int) *ring {
	points := make([]int, 0, nodes*virtualNodes)
	var name []byte
	for n := range nodes {
		for v := range virtualNodes {
			name = appendPointName(name[:0], prefix, n, v)
			points = append(points, int(position(hash(name)))<<nodeBits|n)
		}
	}
	sort.Ints(points)
	return &ring{points: points}
}

// only returns the ring as it is when just these nodes are present, ready for lookups.
func (r *ring) only(present []bool) *ring {
	points := make([]int, 0, len(r.points))
	for _, point := range r.points {
		if present[node(point)] {
			points = append(points, point)
		}
	}
	sectors := min(bits.Len(uint(len(points)))+3, 16)
	r = &ring{points: points, starts: make([]int32, 1<<sectors+1), sectorBits: 32 - sectors}
	for i := range points {
		r.starts[r.at(i)>>r.sectorBits+1]++
	}
	for s := 1; s < len(r.starts); s++ {
		r.starts[s] += r.starts[s-1]
	}
	return r
}

// at returns the position of the i-th point.
func (r *ring) at(i int) uint32 { return uint32(r.points[i] >> nodeBits) }

func (r *ring) owner(at uint32) node { return node(r.points[r.successor(at)]) }

// successor returns the first point at or after a position.
func (r *ring) successor(at uint32) int {
	sector := at >> (r.sectorBits & 31)
	low, high := int(r.starts[sector]), int(r.starts[sector+1])
	for low < high {
		if middle := (low + high) >> 1; r.at(middle) < at {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low == len(r.points) {
		return 0 // past the last point, the circle closes
	}
	return low
}

// shares returns how much of the circle each node owns, where 1 is a fair share.
func (r *ring) shares(nodes int) []float64 {
	shares := make([]float64, nodes)
	previous := int(r.at(len(r.points)-1)) - circle
	for i, point := range r.points {
		shares[node(point)] += float64((int(r.at(i))-previous)*nodes) / circle
		previous = int(r.at(i))
	}
	return shares
}

func clockwise(c *cluster, hash uint64) node { return c.ring.owner(position(hash)) }
