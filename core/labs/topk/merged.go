package topk

import "sort"

// A listing is one place on the list that merging the pods' top k gives.
type listing struct {
	// entry has the total that the pods reported.
	entry
	truePlace int
	// intruder says that the product is not in the true top k.
	intruder bool
}

// listings holds an answer against the truth.
func (m *model) listings(answer []entry) []listing {
	ranked := make([]entry, len(answer))
	for i, e := range answer {
		ranked[i] = m.totals[e.product]
	}
	ranked = m.best(ranked, len(ranked))

	// firstBeaten[i] counts the products that rank before ranked[i], but not before ranked[i-1].
	firstBeaten := make([]int, len(ranked))
	for _, e := range m.totals {
		if len(ranked) > 0 && m.before(e, ranked[len(ranked)-1]) {
			firstBeaten[sort.Search(len(ranked), func(i int) bool { return m.before(e, ranked[i]) })]++
		}
	}
	places := make(map[int32]int, len(ranked))
	ahead := 0
	for i, e := range ranked {
		ahead += firstBeaten[i]
		places[e.product] = ahead + 1
	}

	list := make([]listing, len(answer))
	for i, e := range answer {
		list[i] = listing{entry: e, truePlace: places[e.product], intruder: places[e.product] > m.k}
	}
	return list
}
