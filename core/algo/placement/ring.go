package placement

import (
	"cmp"
	"slices"
	"strconv"
)

// Ring hashes the nodes too, onto the same circle as the keys. A key belongs to the first node at or after
// it, clockwise. A new node cuts one arc in two and takes the first part; no other arc is touched.
// Arcs cut at random are very unequal, so each node stands at many points, its virtual nodes.
type Ring struct {
	hash         func([]byte) uint64
	virtualNodes int
	// points are in clockwise order.
	points []point
}

type point struct {
	position uint32
	node     string
}

// NewRing returns an empty ring, on which each node will stand at virtualNodes points.
func NewRing(virtualNodes int, hash func([]byte) uint64) *Ring {
	return &Ring{hash: hash, virtualNodes: virtualNodes}
}

// Add puts a node on the ring, under the names "node#0", "node#1" and so on.
func (r *Ring) Add(node string) {
	for i := range r.virtualNodes {
		r.points = append(r.points, point{r.position(node + "#" + strconv.Itoa(i)), node})
	}
	// The name settles a tie, so that clients agree in whatever order they learnt of the nodes.
	slices.SortFunc(r.points, func(a, b point) int {
		return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(a.node, b.node))
	})
}

// Remove takes a node off the ring. Each of its arcs joins the one after it.
func (r *Ring) Remove(node string) {
	r.points = slices.DeleteFunc(r.points, func(p point) bool { return p.node == node })
}

// Owner returns the node that holds a key, or false if the ring is empty.
func (r *Ring) Owner(key string) (node string, ok bool) {
	if len(r.points) == 0 {
		return "", false
	}
	next, _ := slices.BinarySearchFunc(r.points, r.position(key), func(p point, position uint32) int {
		return cmp.Compare(p.position, position)
	})
	if next == len(r.points) {
		next = 0 // past the last point, the circle closes
	}
	return r.points[next].node, true
}

func (r *Ring) position(name string) uint32 {
	return uint32(r.hash([]byte(name)) >> 32)
}
