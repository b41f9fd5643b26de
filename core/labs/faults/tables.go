package faults

import (
	"recount/core/lab"
	"recount/core/source"
)

var (
	outcomeColumns = []lab.Column{
		{ID: "fault"}, {ID: "collector"}, {ID: "outcome"}, {ID: "missed", Alarm: true}, {ID: "duplicated", Alarm: true}, {ID: "requests"}, {ID: "waits"},
	}
	scoreColumns = []lab.Column{
		{ID: "complete"}, {ID: "silent_loss", Alarm: true}, {ID: "duplicates", Alarm: true}, {ID: "loud_failure"}, {ID: "never_ends"}, {ID: "requests"},
	}
)

// score counts trials by outcome.
type score [len(outcomeIDs)]int

func (m *model) score(collector int) (s score) {
	for _, scene := range m.tabled {
		s[scene.trials[collector].outcome]++
	}
	return s
}

func (m *model) addTables(r *lab.Result) {
	outcomes := r.NewTable("outcomes", outcomeColumns...)
	var requests [len(collectors)]int
	for _, s := range m.tabled {
		for i := range s.trials {
			t := &s.trials[i]
			requests[i] += t.requests
			row := outcomes.Add(t.id(), lab.Word(s.id), lab.Word(t.collector.id), outcomeIDs[t.outcome], t.missed, t.duplicated, t.requests, t.waits)
			row.Label = row.ID
		}
	}
	scores := r.NewTable("scores", scoreColumns...)
	for i := range collectors {
		s, id := m.score(i), collectors[i].id
		scores.Add(id, s[complete], s[silentLoss], s[duplicates], s[loudFailure], s[neverEnds], requests[i]).Label = lab.Word(id)
	}
}

func (m *model) addDatasets(r *lab.Result) {
	d := m.data
	r.Dataset("source", []string{"id", "region", "reading_m3", "updated_at"}, func(emit func(...any)) {
		steady := d.Open(source.Terms{})
		for row := range source.Row(d.Len()) {
			emit(d.ID(row), source.Regions[d.Region(row)], source.M3(d.Deci(row)), steady.Stamp(row))
		}
	})
	r.Dataset("requests", []string{"fault", "collector", "sync", "request", "asked", "status", "rows", "total", "next"}, func(emit func(...any)) {
		m.eachReplay(func(p *replay) {
			for i := range p.entries {
				e := &p.entries[i]
				emit(p.scene.id, p.collector.id, int(e.sync), i+1, e.asked(d), int(e.status), int(e.got), int(e.total), e.hasNext)
			}
		})
	})
}

func (m *model) eachReplay(visit func(*replay)) {
	for _, s := range m.tabled {
		for i := range s.trials {
			visit(m.replayOf(&s.trials[i]))
		}
	}
}
