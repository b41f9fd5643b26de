package faults

import "recount/core/lab"

// carefulAt is careful's place among the collectors: the last.
const carefulAt = len(collectors) - 1

func (m *model) addFindings(r *lab.Result) {
	silent, missed, wrong := 0, 0, 0
	for _, s := range m.tabled {
		for i := range s.trials {
			t := &s.trials[i]
			if t.outcome == silentLoss {
				silent, missed = silent+1, missed+t.missed
			}
			if t.outcome != complete {
				wrong++
			}
		}
	}
	key := "finding.headline.silent"
	switch {
	case wrong == 0:
		key = "finding.headline.complete"
	case silent == 0:
		key = "finding.headline.loud"
	case m.tabled[0].id == together:
		key = "finding.headline.together"
	}
	r.Front("headline", lab.BadIf(wrong > 0), lab.M(key, "silent", silent, "runs", len(m.tabled)*len(collectors), "lost", missed, "wrong", wrong))

	s := m.score(carefulAt)
	key = "finding.careful.complete"
	if s[silentLoss] > 0 {
		key = "finding.careful.beaten"
	} else if s[loudFailure] > 0 {
		key = "finding.careful.loud"
	}
	r.Find("scores", lab.BadIf(s[silentLoss] > 0), lab.M(key, "complete", s[complete], "loud", s[loudFailure], "lookback", m.lookbackMin))
}

// ending says how a trial ended.
func (t *trial) ending() lab.Msg {
	key := "ending." + string(outcomeIDs[t.outcome])
	if t.outcome == loudFailure {
		key = "failure." + string(t.failure)
	}
	return lab.M(key, "requests", t.requests, "due", t.due, "missed", t.missed, "duplicated", t.duplicated)
}
