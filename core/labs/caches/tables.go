package caches

import "recount/core/lab"

func (m *model) addTables(r *lab.Result) {
	m.addPolicyTable(r)
	m.addMistakeTable(r)
	m.fleet.addTables(r)
}

func (m *model) addPolicyTable(r *lab.Result) {
	t := r.NewTable("policies", lab.Col("hits"), lab.Col("misses"), lab.Col("hit_pct").Decimals(2), lab.Col("avoidable"))
	for _, name := range policyNames {
		hits := m.hits[name]
		t.Add(name, hits, len(m.keys)-hits, lab.Percent(hits, len(m.keys)), m.hits["optimal"]-hits)
	}
}

func (m *model) addMistakeTable(r *lab.Result) {
	t := r.NewTable("mistakes", lab.Col("hits"), lab.Col("misses"), lab.Col("differs").Alarming(), lab.Col("first_difference"), lab.Col("most_held"))
	var correct []bool
	for n, mistake := range mistakes {
		outcomes, size := mistake.play(m.workload, m.writes, m.capacity)
		if n == 0 {
			correct = outcomes
		}
		var firstDifference any
		hits, differs := 0, 0
		for i, hit := range outcomes {
			if hit {
				hits++
			}
			if hit != correct[i] {
				differs++
				if differs == 1 {
					firstDifference = i + 1
				}
			}
		}
		t.Add(mistake.id, hits, len(outcomes)-hits, differs, firstDifference, size)
	}
}

// addTables compares the rules, first on one cache and then on the pods.
func (f *fleet) addTables(r *lab.Result) {
	one := f.onePod()
	alone := f.revisits(one, false)
	addTable := func(id string, rules []rule, usual [][]revisit) {
		t := r.NewTable(id, lab.Col("hits"), lab.Col("misses"), lab.Col("reloads"), lab.Col("stale").Alarming(), lab.Col("oldest_s").Decimals(f.digits()))
		for _, rule := range rules {
			revisits := usual
			switch {
			case rule.shared:
				revisits = alone
			case rule.swept:
				revisits = f.revisits(one, true)
			}
			n := f.serve(revisits, rule, func(int32) {})
			t.Add(rule.id, n.hits, len(f.keys)-n.hits, n.reloads, n.stale, float64(n.oldest)/float64(f.rate))
		}
	}
	addTable("expiry", ttlRules, alone)
	addTable("pods", podRules, f.revisits(f.byPod, false))
}

// digits is how many decimals of a second show the time between two requests.
func (f *fleet) digits() int { return lab.Magnitude(float64(f.rate)) + 1 }
