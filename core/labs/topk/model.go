package topk

import (
	"recount/core/lab"
	"recount/core/random"
	"recount/core/records"
)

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
	if m.k = min(v.Int("k"), len(m.names)); m.k > mostPlaces {
		return nil, lab.Refuse("k", "error.places", "products", len(m.names), "most", mostPlaces)
	}
	m.totals = make([]entry, len(m.names))
	for _, line := range m.lines {
		sum := &m.totals[line.product]
		if sum.product, sum.total = line.product, sum.total+line.total; sum.total > lab.MaxExact {
			return nil, lab.Refuse(blame, "error.total", "product", m.name(line), "most", int64(lab.MaxExact))
		}
	}
	m.ids, m.tally = newIDOrder(m.names), tally{slots: make([]int32, len(m.names)), sums: make([]entry, 0, len(m.names))}
	best := m.best(m.totals, max(m.k, 1))
	m.top, m.leader = best[:m.k], best[0]
	return m, nil
}

// read takes the learner's orders, and sends each line to a pod at random, as a load balancer would.
func (m *model) read() error {
	orders, err := records.Orders.Read(m.Changed())
	if err != nil {
		return err
	}
	m.reading, m.note, m.names = orders.Reading, orders.Reading.Note(), orders.Names
	m.lines, m.podOf = make([]entry, len(orders.IDs)), make([]int32, len(orders.IDs))
	dice, pods := m.dice(streamPods), m.Int("pods")
	for i, product := range orders.IDs {
		m.lines[i], m.podOf[i] = entry{orders.Values[i], product}, int32(dice.Intn(pods))
	}
	return nil
}

func (m *model) dice(stream int) *random.Rand { return random.New(m.Int("seed"), stream) }

func (m *model) judge() *judge { return &judge{idOrder: &m.ids} }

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
		return byHeap(m.judge(), entries, k).drain()
	}
	return byQuickselect(m.judge(), entries, k, m.dice(streamPivots))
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

// A tally sums entries by product. It stands in for a hash map, and is reused without being wiped whole.
type tally struct {
	// slots holds each product's place in sums, from 1.
	slots []int32
	sums  []entry
}

func (t *tally) add(e entry) {
	if slot := t.slots[e.product]; slot != 0 {
		t.sums[slot-1].total += e.total
		return
	}
	t.sums = append(t.sums, e)
	t.slots[e.product] = int32(len(t.sums))
}

func (t *tally) clear() {
	for _, e := range t.sums {
		t.slots[e.product] = 0
	}
	t.sums = t.sums[:0]
}

// sum returns one entry for each product in the lists.
func (t *tally) sum(lists ...[]entry) []entry {
	for _, list := range lists {
		for _, e := range list {
			t.add(e)
		}
	}
	sums := append([]entry(nil), t.sums...)
	t.clear()
	return sums
}

// deal splits entries into hands, keeping their order.
func deal(entries []entry, hands int, handOf func(i int) int) [][]entry {
	next := make([]int, hands)
	for i := range entries {
		next[handOf(i)]++
	}
	room, dealt, start := make([]entry, len(entries)), make([][]entry, hands), 0
	for hand, size := range next {
		dealt[hand], next[hand] = room[start:start+size:start+size], start
		start += size
	}
	for i, e := range entries {
		hand := handOf(i)
		room[next[hand]] = e
		next[hand]++
	}
	return dealt
}
