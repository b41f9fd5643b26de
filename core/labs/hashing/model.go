package hashing

import (
	"github.com/twmb/murmur3"

	"recount/core/lab"
	"recount/core/random"
)

// A node is numbered from 0, and keeps its number while others come and go.
type node = uint16

const (
	nodeBits = 16
	// nobody is past every node's number.
	nobody = slotCount

	maxPoints = 1_000_000
	maxScores = 300_000_000
)

// A method finds the owner of a hash. Its tally does that for many hashes, on both sides of a change.
type method struct {
	id    string
	owner func(c *cluster, hash uint64) node
	tally func(c *change, hashes []uint64)
}

var methods = [...]method{
	{"modulo", modulo, tallyModulo},
	{"ring", clockwise, tallyRing},
	{"jump", jump, tallyJump},
	{"rendezvous", rendezvous, tallyRendezvous},
	{"slots", slots, tallySlots},
}

// Places in methods.
const (
	byModulo = iota
	byRing
)

// cluster is the nodes that are present, and what each method keeps about them.
type cluster struct {
	nodes []node
	// present and nameHashes are by node.
	present    []bool
	nameHashes []uint64
	ring       *ring
	slots      []node
}

type model struct {
	virtualNodes, firstID int
	prefix                string
	// hashes holds every key's Murmur3. The side experiments use only sample, which is its beginning.
	hashes, sample []uint64
	// larger is whichever of before and after holds all the nodes.
	before, after, larger *cluster
	moves                 [len(methods)]movement
	scatterings           [len(hashFuncs)]scattering
	// shares remembers sharesAt.
	shares map[int][]float64
}

func newModel(v lab.Values) (*model, error) {
	keys, before, after := v.Int("keys"), v.Int("nodes"), v.Int("nodes_after")
	m := &model{virtualNodes: v.Int("virtual_nodes"), prefix: "cache" + v.Text("seed") + "-", shares: map[int][]float64{}}
	// Ids have eight digits, however many keys follow the first.
	m.firstID = random.New(v.Int("seed"), 0).Between(10_000_000, 90_000_000)
	all, sample := max(before, after), min(keys, v.Int("sample"))
	if points := all * m.virtualNodes; points > maxPoints {
		return nil, lab.Refuse("virtual_nodes", "error.points", "nodes", all, "points", points, "limit", maxPoints)
	}
	if scores := (keys + sample) * all; scores > maxScores {
		return nil, lab.Refuse("keys", "error.scores", "keys", keys, "scores", scores, "limit", maxScores)
	}
	m.hashes = m.hashKeys(murmur3.Sum64, keys)
	m.sample = m.hashes[:sample]

	whole := newWhole(m.prefix, all, m.virtualNodes)
	m.before = whole.part(before, nobody, nil)
	m.after = whole.part(after, nobody, m.before.slots)
	if m.larger = m.before; after > before {
		m.larger = m.after
	}
	for i, how := range methods {
		m.moves[i] = how.compare(m.before, m.after, m.hashes)
	}
	return m, nil
}

// newWhole hashes the names of all the nodes that will ever be present. The clusters in use are parts of it.
func newWhole(prefix string, nodes, virtualNodes int) *cluster {
	whole := &cluster{ring: newRing(murmur3.Sum64, prefix, nodes, virtualNodes)}
	for n := range nodes {
		whole.nameHashes = append(whole.nameHashes, murmur3.Sum64(appendPointName(nil, prefix, n, 0)))
	}
	return whole
}

// part returns the cluster of the first count nodes but one. It takes over an earlier table of slots, if any.
func (c *cluster) part(count, except int, earlierSlots []node) *cluster {
	part := &cluster{present: make([]bool, len(c.nameHashes)), nameHashes: c.nameHashes}
	for n := range count {
		if n != except {
			part.nodes, part.present[n] = append(part.nodes, node(n)), true
		}
	}
	part.ring, part.slots = c.ring.only(part.present), deal(part.nodes, earlierSlots)
	return part
}
