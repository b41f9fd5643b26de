package topk

import (
	"strconv"

	"recount/core/lab"
)

// generate makes a shop in which each pod serves one region. A region has its own favourites, each with a rush at
// some time of day. One staple sells a little less than any of them, but everywhere. The rest is spread thinly.
func (m *model) generate() {
	const (
		stapleWeight = 15
		restWeight   = 200
		moments      = 360
		rush         = moments / 6
	)
	dice := m.dice(streamOrders)
	lines, pods, favourites := m.Int("lines"), m.Int("pods"), m.Int("favourites")
	scale := int64(m.Int("scale"))
	// The staple is item 0, and the pods' favourites follow it.
	items := 1 + pods*favourites + m.Int("products")

	// Until the lines are in order, an entry's product is an item, and its total says when and where it was sold.
	drafts := make([]entry, 0, lines)
	weights := make([]int, favourites)
	note := "finding.generated"
	for pod := range pods {
		sell := func(item, moment int) { drafts = append(drafts, entry{int64(pod*moments + moment), int32(item)}) }
		until := lines * (pod + 1) / pods
		share := until - len(drafts)
		whole := restWeight + stapleWeight
		for i := range weights {
			weights[i] = 24 + dice.Intn(6)*dice.Intn(6)
			whole += weights[i]
		}
		for i, weight := range weights {
			start := dice.Intn(moments - rush)
			for range share * weight / whole {
				sell(1+pod*favourites+i, start+dice.Intn(rush))
			}
		}
		if share*stapleWeight < whole {
			note = "finding.generated.thin"
		}
		for range share * stapleWeight / whole {
			sell(0, dice.Intn(moments))
		}
		for len(drafts) < until {
			sell(1+dice.Intn(items-1), dice.Intn(moments))
		}
	}

	m.lines = make([]entry, 0, lines)
	m.podOf = make([]int32, 0, lines)
	products := make([]int32, items) // from 1, in the order of first sale
	for _, moment := range deal(drafts, moments, func(i int) int { return int(drafts[i].total % moments) }) {
		for _, draft := range moment {
			if products[draft.product] == 0 {
				// Multiplying by a prime above any number of items scatters the ids without repeating one.
				m.names = append(m.names, strconv.Itoa(1+(int(draft.product)+items/2)*15_485_863%items))
				products[draft.product] = int32(len(m.names))
			}
			m.lines = append(m.lines, entry{scale * int64(dice.Between(1, 3)), products[draft.product] - 1})
			m.podOf = append(m.podOf, int32(draft.total/moments))
		}
	}
	m.note = lab.M(note, "lines", lines, "pods", pods, "favourites", favourites)
}
