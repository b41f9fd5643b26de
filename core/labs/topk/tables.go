package topk

import (
	"slices"

	"recount/core/algo/topk"
	"recount/core/lab"
)

func (m *model) addTop(r *lab.Result) {
	t := r.NewTable("top", lab.Col("place"), lab.Col("quantity"))
	for i, e := range m.top {
		t.Add(m.names[e.product], i+1, e.total).Label = m.names[e.product]
	}
}

// A plan is a way to combine the pods, and what came of it.
type plan struct {
	id string
	gathering
}

func (m *model) addGathering(r *lab.Result, pods [][]entry, merged gathering) (plans []plan) {
	t := r.NewTable("gathering", lab.Col("sent"), lab.Col("missed").Alarming(), lab.Col("undercounted").Alarming(), lab.Col("right").PassFail())
	add := func(id string, g gathering) {
		undercounted := 0
		for _, e := range g.answer {
			if e.total < m.totals[e.product].total {
				undercounted++
			}
		}
		t.Add(id, g.sent, len(m.missed(m.top, g.answer)), undercounted, slices.Equal(g.answer, m.top))
		plans = append(plans, plan{id, gathering{sent: g.sent, answer: g.answer}})
	}
	add("merge_top", merged)
	add("merge_double", m.gather(pods, 2*m.k))
	add("send_all", m.gather(pods, len(m.names)))
	add("partitioned", m.gather(m.byProduct(), m.k))
	return plans
}

func (m *model) addMerged(r *lab.Result, list []listing) {
	t := r.NewTable("merged", lab.Col("place"), lab.Col("reported"), lab.Col("quantity"), lab.Col("true_place"), lab.Col("belongs"))
	for i, l := range list {
		row := t.Add(m.names[l.product], i+1, l.total, m.totals[l.product].total, l.truePlace, !l.intruder)
		row.Label = m.names[l.product]
		if l.intruder {
			row.Tone = lab.Bad
		}
	}
}

func (m *model) addMethods(r *lab.Result) {
	t := r.NewTable("methods", lab.Col("comparisons"), lab.Col("memory"), lab.Col("right").PassFail())
	add := func(id string, memory int, choose func(ranking) []entry) {
		comparisons := 0
		answer := choose(m.ids.ranking(&comparisons))
		t.Add(id, comparisons, memory, slices.Equal(answer, m.top))
	}
	products := len(m.totals)
	add("sort", products+products/2, func(before ranking) []entry { return topk.BySort(m.totals, m.k, before) })
	add("heap", m.k, func(before ranking) []entry { return topk.ByHeap(m.totals, m.k, before) })
	add("quickselect", products+m.k+m.k/2, func(before ranking) []entry {
		return topk.ByQuickselect(m.totals, m.k, before, m.dice(streamPivots).Intn)
	})
	if m.leader.total >= mostBuckets {
		t.Add("buckets", nil, nil, nil)
		return
	}
	highest := int(m.leader.total)
	add("buckets", highest+1+products, func(before ranking) []entry {
		return topk.ByBuckets(m.totals, m.k, before, func(e entry) int { return int(e.total) }, highest)
	})
}

// addMistakes adds how far off each mistake is, and the top of the list that it returns.
// It returns the true list, and then each mistake's.
func (m *model) addMistakes(r *lab.Result) [][]entry {
	const mostListed = 20
	t := r.NewTable("mistakes", lab.Col("missed").Alarming(), lab.Col("misplaced").Alarming(), lab.Col("right").PassFail())
	lists := r.NewTable("lists", lab.Col("truth"))
	answers := [][]entry{m.top}
	for _, mistake := range mistakes {
		answer := mistake.answer(m)
		misplaced := 0
		for place, e := range answer {
			if e.product != m.top[place].product {
				misplaced++
			}
		}
		t.Add(mistake.id, len(m.missed(m.top, answer)), misplaced, slices.Equal(answer, m.top))
		lists.Columns = append(lists.Columns, lab.Col(mistake.id))
		answers = append(answers, answer)
	}
	for place := range min(m.k, mostListed) {
		var cells []any
		for _, answer := range answers {
			cells = append(cells, m.names[answer[place].product])
		}
		lists.Add(lab.Number(place+1), cells...).Label = place + 1
	}
	return answers
}

func (m *model) addSketch(r *lab.Result, s sketch) {
	var excess int64
	for _, e := range s.answer {
		excess = max(excess, e.total-m.totals[e.product].total)
	}
	t := r.NewTable("sketch", lab.Col("counters"), lab.Col("missed").Alarming(), lab.Col("excess").Alarming())
	t.Add("exact", len(m.totals), 0, 0)
	t.Add("count_min", s.width*s.depth, len(m.missed(m.top, s.answer)), excess)
}

func (m *model) addWindows(r *lab.Result, windows []window, now int) {
	t := r.NewTable("windows", lab.Col("minutes").Decimals(1), lab.Col("held"), lab.Col("missed").Alarming())
	for i, w := range windows {
		t.Add(windowIDs[i], float64(now-w.from)/60, w.held, len(m.missed(windows[logWindow].answer, w.answer)))
	}
}
