package topk

import "recount/core/random"

// These are topk.Gather and topk.Partition on slices in place of maps, which a million lines call for.

// A gathering is one way to get a top k from many pods: each sends a list, and one machine adds the lists up.
type gathering struct {
	sent int
	// sums is all that the adding machine knows, and answer its top k.
	sums, answer []entry
}

// gather has every pod send its best few. That is exact only if they send everything, or if no product is on two pods.
func (m *model) gather(pods [][]entry, few int) gathering {
	var g gathering
	lists := make([][]entry, len(pods))
	for i, totals := range pods {
		lists[i] = totals
		if few < len(totals) {
			lists[i] = m.best(totals, few)
		}
		g.sent += len(lists[i])
	}
	g.sums = m.tally.sum(lists...)
	g.answer = m.best(g.sums, m.k)
	return g
}

// byArrival returns each pod's totals when it counts the lines that happen to reach it.
func (m *model) byArrival() [][]entry {
	pods := deal(m.lines, m.Int("pods"), func(i int) int { return int(m.podOf[i]) })
	for i, lines := range pods {
		pods[i] = m.tally.sum(lines)
	}
	return pods
}

// byProduct returns each pod's totals when a hash of the product picks the pod, so that it sees all of its lines.
func (m *model) byProduct() [][]entry {
	pods := uint64(m.Int("pods"))
	return deal(m.totals, int(pods), func(product int) int { return int(random.Mix(uint64(product)) % pods) })
}
