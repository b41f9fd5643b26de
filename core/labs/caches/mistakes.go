package caches

import "recount/core/lab"

// slip is an LRU cache as it is often written in a hurry. Each still returns the right value for every key.
type slip struct {
	id                        string
	stillOnGet, stillOnUpdate bool
	extraRoom                 int
}

var slips = []slip{
	{id: "correct"},
	{id: "no_get_reorder", stillOnGet: true},
	{id: "no_update_reorder", stillOnUpdate: true},
	{id: "one_short", extraRoom: -1},
	{id: "one_over", extraRoom: 1},
}

// play puts every write and gets every request, and returns which requests were hits.
func (s slip) play(w *workload, writes []int32, capacity int) (hits []bool, size int) {
	cache, hits := newLRU(w.distinct, capacity+s.extraRoom), make([]bool, len(w.keys))
	for i, key := range w.keys {
		if written := writes[i]; written != none && (!s.stillOnUpdate || !cache.has(written)) {
			cache.put(written)
		}
		if hits[i] = s.stillOnGet && cache.has(key) || cache.get(key); !hits[i] {
			cache.put(key)
		}
	}
	return hits, cache.sizes[queue]
}

func addMistakes(r *lab.Result, w *workload, writes []int32, capacity int) {
	t := r.NewTable("mistakes", lab.Col("hits"), lab.Col("misses"), lab.Col("differs").Alarming(), lab.Col("first_difference"), lab.Col("most_held"))
	var truth []bool
	var hidden lab.List
	for n, s := range slips {
		outcomes, size := s.play(w, writes, capacity)
		if n == 0 {
			truth = outcomes
		}
		var first any
		hits, differs := 0, 0
		for i, hit := range outcomes {
			if hit {
				hits++
			}
			if hit != truth[i] {
				if differs++; differs == 1 {
					first = i + 1
				}
			}
		}
		t.Add(s.id, hits, len(outcomes)-hits, differs, first, size)
		if n > 0 && differs == 0 {
			hidden = append(hidden, lab.M("quoted", "text", lab.RowLabel(s.id)))
		}
	}
	key := "finding.mistakes.hidden"
	if hidden == nil {
		key = "finding.mistakes.show"
	}
	r.Find("mistakes", lab.Warn, lab.M(key, "hidden", hidden))
}
