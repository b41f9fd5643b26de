package topk

import (
	"math"
	"slices"

	"recount/core/lab"
)

func (m *model) addTop(r *lab.Result) {
	top := r.NewTable("top", lab.Col("place"), lab.Col("quantity"))
	for i, e := range m.top {
		top.Add(m.names[e.product], i+1, e.total).Label = m.names[e.product]
	}
	r.Find("top", lab.Ink, lab.M("finding.top", "lines", len(m.lines), "products", len(m.names), "ties", m.ties()))
}

// ties tells of the tie that decides who is on the list or, failing that, of those that decide only its order.
func (m *model) ties() lab.Msg {
	if m.k == 0 {
		return lab.M("ties.none")
	}
	order, last := lab.M(lab.Either(m.ids.numeric, "order.numbers", "order.text")), m.top[m.k-1].total
	tied, listed := countTotal(m.totals, last), countTotal(m.top, last)
	if tied > listed {
		return lab.M("ties.last", "tied", tied, "total", last, "k", m.k, "listed", listed, "left", tied-listed, "order", order)
	}
	level := 0
	for i, e := range m.top {
		if i > 0 && m.top[i-1].total == e.total || i+1 < m.k && m.top[i+1].total == e.total {
			level++
		}
	}
	return lab.M(lab.Either(level > 0, "ties.within", "ties.none"), "tied", level, "order", order)
}

func countTotal(entries []entry, total int64) (count int) {
	for _, e := range entries {
		if e.total == total {
			count++
		}
	}
	return count
}

func (m *model) addMethods(r *lab.Result) {
	t := r.NewTable("methods", lab.Col("comparisons"), lab.Col("memory"), lab.Col("right").PassFail())
	add := func(id string, memory int, choose func(*judge) []entry) int {
		j := m.judge()
		right := slices.Equal(choose(j), m.top)
		t.Add(id, j.comparisons, memory, right)
		return j.comparisons
	}
	products, highest := len(m.totals), m.leader.total
	sorted := add("sort", products+products/2, func(j *judge) []entry { return bySort(j, m.totals, m.k) })
	heaped := add("heap", m.k, func(j *judge) []entry { return byHeap(j, m.totals, m.k).drain() })
	add("quickselect", products+m.k+m.k/2, func(j *judge) []entry { return byQuickselect(j, m.totals, m.k, m.dice(streamPivots)) })
	buckets := lab.M("finding.buckets.refused", "highest", highest)
	if highest < mostBuckets {
		add("buckets", int(highest)+1+products, func(j *judge) []entry { return byBuckets(j, m.totals, m.k, highest) })
		buckets.Key = "finding.buckets"
	} else {
		t.Add("buckets", nil, nil, nil)
	}
	r.Find("methods", lab.Ink, lab.M("finding.methods", "k", m.k, "products", products, "sort", sorted, "heap", heaped, "buckets", buckets))
}

var mistakes = [...]string{"reversed_ties", "unsorted_heap", "not_reversed", "overflow_32"}

// mistaken returns what each of the mistakes answers, and how many totals do not fit in 32 bits.
func (m *model) mistaken() (answers [len(mistakes)][]entry, overflowed int) {
	answers[0] = byHeap(&judge{idOrder: &m.ids, reversedTies: true}, m.totals, m.k).drain()
	h := byHeap(m.judge(), m.totals, m.k)
	answers[1] = append(answers[1], h.items...)
	answers[2] = h.drain()
	slices.Reverse(answers[2])
	wrapped := make([]entry, len(m.totals))
	for i, e := range m.totals {
		if wrapped[i] = (entry{int64(int32(e.total)), e.product}); e.total > math.MaxInt32 {
			overflowed++
		}
	}
	answers[3] = m.best(wrapped, m.k)
	return answers, overflowed
}

func (m *model) addMistakes(r *lab.Result) {
	answers, overflowed := m.mistaken()
	t := r.NewTable("mistakes", lab.Col("missed").Alarming(), lab.Col("misplaced").Alarming(), lab.Col("right").PassFail())
	lists := r.NewTable("lists", lab.Col("truth"))
	var lucky lab.List
	for i, id := range mistakes {
		misplaced, right := 0, slices.Equal(answers[i], m.top)
		for place, e := range answers[i] {
			if e.product != m.top[place].product {
				misplaced++
			}
		}
		t.Add(id, len(m.missed(m.top, answers[i])), misplaced, right)
		lists.Columns = append(lists.Columns, lab.Col(id))
		if right {
			lucky = append(lucky, lab.M("mistake."+id))
		}
	}
	for place, e := range m.top[:min(m.k, 20)] {
		cells := []any{m.names[e.product]}
		for _, answer := range answers {
			cells = append(cells, m.names[answer[place].product])
		}
		lists.Add(lab.Number(place+1), cells...).Label = place + 1
	}
	if lucky == nil {
		r.Find("mistakes", lab.Bad, lab.M("finding.mistakes.all"))
	} else {
		r.Find("mistakes", lab.Warn, lab.M("finding.mistakes.lucky", "count", len(lucky), "lucky", lucky))
	}
	first, key := m.leader, "finding.overflow.none"
	if overflowed > 0 {
		key = "finding.overflow"
	}
	r.Find("overflow", lab.BadIf(overflowed > 0), lab.M(key, "count", overflowed, "product", m.name(first), "total", first.total,
		"wrapped", int64(int32(first.total)), "most", math.MaxInt32))
}

func (m *model) addPods(r *lab.Result) {
	pods := m.byArrival()
	merged, partitioned := m.gather(pods, m.k), m.gather(m.byProduct(), m.k)
	t := r.NewTable("gathering", lab.Col("sent"), lab.Col("missed").Alarming(), lab.Col("undercounted").Alarming(), lab.Col("right").PassFail())
	add := func(id string, g gathering) (missed []entry, undercounted int) {
		for _, e := range g.answer {
			if e.total < m.totals[e.product].total {
				undercounted++
			}
		}
		missed = m.missed(m.top, g.answer)
		t.Add(id, g.sent, len(missed), undercounted, slices.Equal(g.answer, m.top))
		return missed, undercounted
	}
	lost, undercounted := add("merge_top", merged)
	add("merge_double", m.gather(pods, 2*m.k))
	everything := m.gather(pods, len(m.names))
	add("send_all", everything)
	add("partitioned", partitioned)

	list := m.listings(merged.answer)
	m.addMerged(r, list)

	tone, key := lab.Good, "finding.headline.right"
	args := []any{"k", m.k, "pods", len(pods), "missed", len(lost), "undercounted", undercounted}
	switch {
	case m.k == 0:
		tone, key = lab.Ink, "finding.headline.empty"
	case len(lost) > 0:
		tone, key = lab.Bad, "finding.headline.lost"
		args = append(args, "product", m.name(lost[0]), "total", lost[0].total, "place", m.place(m.top, lost[0]))
	case undercounted > 0:
		tone, key = lab.Warn, "finding.headline.undercounted"
	}
	r.Front("headline", tone, lab.M(key, args...))
	r.Front("partitioned", lab.Good, lab.M("finding.partitioned", "sent", partitioned.sent, "all", everything.sent))
	r.Front("read", lab.Muted, m.note)
	r.Figure("pods", m.podsFigure(pods, merged, list, lost))
}

// place returns where an entry ranks among those of a list, from 1.
func (m *model) place(list []entry, e entry) int {
	j, place := m.judge(), 1
	for _, other := range list {
		if j.before(other, e) {
			place++
		}
	}
	return place
}

func (m *model) addSketch(r *lab.Result) {
	s := &sketch{width: m.Int("sketch_width"), depth: m.Int("sketch_depth"), salt: m.dice(streamSketch).Uint64()}
	s.counters = make([]int64, s.width*s.depth)
	answer := bySketch(m.judge(), s, m.lines, m.k)
	missed, excess := len(m.missed(m.top, answer)), int64(0)
	for _, e := range answer {
		excess = max(excess, e.total-m.totals[e.product].total)
	}
	t := r.NewTable("sketch", lab.Col("counters"), lab.Col("missed").Alarming(), lab.Col("excess").Alarming())
	t.Add("exact", len(m.totals), 0, 0)
	t.Add("count_min", len(s.counters), missed, excess)
	r.Find("sketch", lab.BadIf(missed > 0), lab.M("finding.sketch", "counters", len(s.counters), "products", len(m.totals),
		"missed", missed, "k", m.k, "excess", excess))
	r.Figure("counters", func(c *lab.Canvas) { m.drawCounters(c, s, answer) })
}

var windowIDs = [...]string{"log", "time_buckets", "clock_hour", "never_expires"}

func (m *model) addWindows(r *lab.Result) {
	now, size := int(math.Round(m.Float("now")*60)), 60*m.Int("bucket")
	windows := [len(windowIDs)]window{
		m.byLog(now), m.byTimeBuckets(now, size, (hourSeconds+size-1)/size),
		m.byTimeBuckets(now, hourSeconds, 1), m.byTimeBuckets(now, spanSeconds, 1),
	}
	t := r.NewTable("windows", lab.Col("minutes").Decimals(1), lab.Col("held"), lab.Col("missed").Alarming())
	var missed [len(windowIDs)]int
	for i, w := range windows {
		missed[i] = len(m.missed(windows[0].answer, w.answer))
		t.Add(windowIDs[i], float64(now-w.from)/60, w.held, missed[i])
	}
	r.Find("windows", lab.BadIf(missed[1]+missed[2]+missed[3] > 0), lab.M("finding.windows", "k", len(windows[0].answer),
		"bucket", size/60, "buckets", missed[1], "clock", missed[2], "never", missed[3]))
	r.Figure("hour", func(c *lab.Canvas) { drawWindows(c, windows[:], now, size) })
}
