package topk

import (
	"sort"

	"recount/core/lab"
)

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
	j, firstBeaten := m.judge(), make([]int, len(ranked))
	for _, e := range m.totals {
		if len(ranked) > 0 && j.before(e, ranked[len(ranked)-1]) {
			firstBeaten[sort.Search(len(ranked), func(i int) bool { return j.before(e, ranked[i]) })]++
		}
	}
	places, ahead := make(map[int32]int, len(ranked)), 0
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

func (m *model) addMerged(r *lab.Result, list []listing) {
	t := r.NewTable("merged", lab.Col("place"), lab.Col("reported"), lab.Col("quantity"), lab.Col("true_place"), lab.Col("belongs"))
	intruders, worst := 0, listing{}
	for i, l := range list {
		row := t.Add(m.names[l.product], i+1, l.total, m.totals[l.product].total, l.truePlace, !l.intruder)
		row.Label = m.names[l.product]
		if l.intruder {
			row.Tone = lab.Bad
			intruders++
		}
		if l.truePlace > worst.truePlace {
			worst = l
		}
	}
	if intruders == 0 {
		r.Find("merged", lab.Good, lab.M("finding.merged.none"))
		return
	}
	r.Find("merged", lab.Bad, lab.M(lab.Either(intruders == 1, "finding.merged.one", "finding.merged.many"),
		"intruders", intruders, "k", m.k, "product", m.name(worst.entry), "true_place", worst.truePlace))
}
