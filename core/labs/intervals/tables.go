package intervals

import (
	"slices"

	"recount/core/lab"
)

func (m *model) addMerged(r *lab.Result) {
	t := r.NewTable("merged", lab.Col("start"), lab.Col("end"), lab.Col("days"))
	t.Rows = m.mergedRows()
	const mostNamed = 6
	key, named := "finding.merged", lab.List{}
	if len(m.merged()) > mostNamed || len(m.merged()) == 0 {
		key = "finding.merged.many"
	}
	for _, p := range m.merged()[:min(len(m.merged()), mostNamed)] {
		named = append(named, m.dates(p))
	}
	r.Find("merged", lab.Ink, lab.M(key, "named", named, "ranges", len(m.merged()), "total", m.daysWithout(m.merged(), nil)))
}

// mergedRows cuts all its cells from one slice, since there may be a million rows, and allocation is slow in wasm.
func (m *model) mergedRows() []lab.Row {
	rows, cells := make([]lab.Row, len(m.merged())), make([]any, 3*len(m.merged()))
	for i, p := range m.merged() {
		cells[0], cells[1], cells[2] = iso(p.start), iso(p.end), int(p.end+m.reach-p.start)
		rows[i], cells = lab.Row{ID: lab.Number(i + 1), Label: i + 1, Cells: cells[:3:3]}, cells[3:]
	}
	return rows
}

func (m *model) isRight(ranges []period) bool { return slices.Equal(ranges, m.merged()) }

func (m *model) addAlgorithms(r *lab.Result) {
	t := r.NewTable("algorithms", lab.Col("ranges"), lab.Col("lost").Alarming(), lab.Col("invented").Alarming(),
		lab.Col("comparisons"), lab.Col("right").PassFail())
	mostLost := 0
	add := func(id string, ranges []period, comparisons int) {
		lost := m.daysWithout(m.merged(), ranges)
		t.Add(id, len(ranges), lost, m.daysWithout(ranges, m.merged()), comparisons, m.isRight(ranges))
		mostLost = max(mostLost, lost)
	}
	add(algorithms[right], m.merged(), m.mergers[right].comparisons)
	key, pairs := "finding.cost.skipped", mostForBruteForce
	if len(m.given) <= mostForBruteForce {
		var ranges []period
		ranges, pairs = m.mergeByPairs()
		key = "finding.cost"
		add("brute_force", ranges, pairs)
	} else {
		t.Add("brute_force", nil, nil, nil, nil, nil)
	}
	r.Find("algorithms", lab.Ink, lab.M(key, "periods", len(m.given), "sorted", m.mergers[right].comparisons, "pairs", pairs))

	var lucky lab.List
	for _, mistaken := range m.mergers[unsorted:] {
		id := algorithms[mistaken.algorithm]
		if add(id, mistaken.done, mistaken.comparisons); m.isRight(mistaken.done) {
			lucky = append(lucky, lab.M("mistake."+id))
		}
	}
	wrong := len(m.mergers[unsorted:]) - len(lucky)
	if key = "finding.headline"; len(m.given) == 0 {
		key = "finding.headline.none"
	}
	r.Front("headline", lab.BadIf(wrong > 0), lab.M(key, "periods", len(m.given), "ranges", len(m.merged()), "wrong", wrong, "lost", mostLost))
	if key = "finding.lucky"; lucky == nil {
		key = "finding.unlucky"
	}
	r.Front("lucky", lab.Warn, lab.M(key, "lucky", lucky))
}

func (m *model) addPeaks(r *lab.Result) {
	var sortCost int
	m.byEnd, sortCost = m.sortEnds()
	sortCost += m.sortCost
	m.peak = sweep(m.sorted, m.byEnd, m.reach, nil)
	mistaken := sweep(m.sorted, m.byEnd, 1-m.reach, nil)

	summary := r.NewTable("summary", lab.Col("value"))
	summary.Add("periods", len(m.given))
	summary.Add("ranges", len(m.merged()))
	summary.Add("days", m.daysWithout(m.merged(), nil))
	summary.Add("peak", m.peak.most)

	t := r.NewTable("peaks", lab.Col("peak"), lab.Col("comparisons"), lab.Col("right").PassFail())
	add := func(id string, found peak, sorting int) {
		t.Add(id, found.most, sorting+found.comparisons, found.most == m.peak.most)
	}
	add("sweep_line", m.peak, sortCost)
	if len(m.given) <= mostForBruteForce {
		add("brute_force", m.peakByCounting(), 0)
	} else {
		t.Add("brute_force", nil, nil, nil)
	}
	add(wrongEdge, mistaken, sortCost)

	tone, key := lab.Bad, "finding.peak.wrong"
	switch {
	case len(m.given) == 0:
		tone, key = lab.Ink, "finding.headline.none"
	case mistaken.most == m.peak.most:
		tone, key = lab.Warn, "finding.peak.lucky"
	}
	m.edgeLucky = mistaken.most == m.peak.most
	r.Find("peaks", tone, lab.M(key, "peak", m.peak.most, "day", m.date(m.peak.day), "mistaken", mistaken.most))
}
