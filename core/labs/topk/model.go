package topk

import (
	"recount/core/algo/topk"
	"recount/core/lab"
	"recount/core/random"
	"recount/core/records"
)

// mostBuckets is where the lab stops allocating buckets, and only says how many it would take.
const mostBuckets = 5_000_000

// The limits keep a run within a few seconds.
const (
	mostProducts = 1_500_000
	mostPlaces   = 100_000
)

// The random streams.
const (
	streamOrders = iota
	streamPods
	streamPivots
	streamSketch
)

// An entry is an order line, or a product's sum of them.
type entry struct {
	total   int64
	product int32
}

type model struct {
	lab.Values
	// note says where the lines came from, and reading is set if that was the learner.
	note    lab.Msg
	reading *lab.Reading
	lines   []entry
	podOf   []int32
	names   []string
	ids     idOrder
	before  ranking
	tally   tally

	// totals has one entry a product, at the product's index.
	totals []entry
	// k is the parameter, or the number of products if that is less; top is the right answer.
	k   int
	top []entry
	// leader is the best seller, which there is even when k is 0.
	leader entry
}

func newModel(v lab.Values) (*model, error) {
	m := &model{Values: v}
	blame := "scale"
	switch {
	case records.Given(v.Text("orders")):
		if err := m.read(); err != nil {
			return nil, err
		}
		blame = "orders"
	case min(v.Int("k"), v.Int("lines"), v.Int("products")) > mostPlaces: // refused before the work of generating
		return nil, lab.Refuse("k", "error.places", "products", v.Int("products"), "most", mostPlaces)
	default:
		m.generate()
	}
	if len(m.names) > mostProducts {
		return nil, lab.Refuse("orders", "error.products", "products", len(m.names), "most", mostProducts)
	}
	m.k = min(v.Int("k"), len(m.names))
	if m.k > mostPlaces {
		return nil, lab.Refuse("k", "error.places", "products", len(m.names), "most", mostPlaces)
	}
	m.totals = make([]entry, len(m.names))
	for _, line := range m.lines {
		sum := &m.totals[line.product]
		sum.product = line.product
		sum.total += line.total
		if sum.total > lab.MaxExact {
			return nil, lab.Refuse(blame, "error.total", "product", m.name(line), "most", int64(lab.MaxExact))
		}
	}
	m.ids = newIDOrder(m.names)
	m.before = m.ids.ranking(new(int))
	m.tally = newTally(len(m.names))
	best := m.best(m.totals, max(m.k, 1))
	m.top = best[:m.k]
	m.leader = best[0]
	return m, nil
}

// read takes the learner's orders, and sends each line to a pod at random, as a load balancer would.
func (m *model) read() error {
	orders, err := records.Orders.Read(m.Changed())
	if err != nil {
		return err
	}
	m.reading = orders.Reading
	m.note = orders.Reading.Note()
	m.names = orders.Names
	m.lines = make([]entry, len(orders.IDs))
	m.podOf = make([]int32, len(orders.IDs))
	dice := m.dice(streamPods)
	pods := m.Int("pods")
	for i, product := range orders.IDs {
		m.lines[i] = entry{orders.Values[i], product}
		m.podOf[i] = int32(dice.Intn(pods))
	}
	return nil
}

func (m *model) dice(stream int) *random.Rand { return random.New(m.Int("seed"), stream) }

// name marks a product off from the sentence around it, lest a number be taken for a quantity.
func (m *model) name(e entry) string {
	name := lab.Excerpt(m.names[e.product], 60)
	if m.ids.numeric {
		return "#" + name
	}
	return "“" + name + "”"
}

// best is the top k of some entries, where the cost is of no interest.
func (m *model) best(entries []entry, k int) []entry {
	if k < len(entries)/16 { // the heap copies nothing, and is quickest while it is small
		return topk.ByHeap(entries, k, m.before)
	}
	return topk.ByQuickselect(entries, k, m.before, m.dice(streamPivots).Intn)
}

// missed returns the entries of truth whose product is not in answer.
func (m *model) missed(truth, answer []entry) []entry {
	for _, e := range answer {
		m.tally.add(e)
	}
	var missed []entry
	for _, e := range truth {
		if m.tally.slots[e.product] == 0 {
			missed = append(missed, e)
		}
	}
	m.tally.clear()
	return missed
}

// place returns where an entry ranks among those of a list, from 1.
func (m *model) place(list []entry, e entry) int {
	place := 1
	for _, other := range list {
		if m.before(other, e) {
			place++
		}
	}
	return place
}
