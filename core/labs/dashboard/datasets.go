package dashboard

import "recount/core/lab"

func (m *model) addDatasets(r *lab.Result) {
	r.Dataset("counters", []string{"id", "issued_day", "last_used_day"}, func(emit func(...any)) {
		for id := range m.register.issued {
			emit(id, m.register.issuedDay(id), m.register.lastDay(id))
		}
	})
	r.Dataset("visits", []string{"minute", "counter", "visitor", "country"}, func(emit func(...any)) {
		for _, v := range m.log.visits {
			emit(int(v.minute), int(v.counter), int(v.visitor), int(v.country))
		}
	})
	r.Dataset("designs", []string{"id", "digits"}, func(emit func(...any)) {
		for id, digits := range m.gallery {
			emit(id, int(digits))
		}
	})
	r.Dataset("views", []string{"policy", "arrived_ms", "started_ms", "answered_ms", "recomputes", "stale", "hidden"}, func(emit func(...any)) {
		for _, p := range policies {
			m.night.simulate(p, m.refreshFails(), func(v view) {
				emit(p.id, v.arrivedMs, v.startMs, v.readyMs+m.night.pageMs, v.computes, v.stale, v.hidden)
			})
		}
	})
}
