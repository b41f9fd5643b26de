package limiters

import "recount/core/lab"

func (m *model) addDatasets(r *lab.Result) {
	t := m.traffic
	each := func(visit func(i int, user string)) {
		for user := range t.users() {
			name := t.name(user)
			for i := t.bounds[user]; i < t.bounds[user+1]; i++ {
				visit(i, name)
			}
		}
	}
	r.Dataset("requests", []string{"time", "user"}, func(emit func(...any)) {
		each(func(i int, user string) { emit(exactCell(t.times[i]), user) })
	})
	r.Dataset("answers", []string{"algorithm", "time", "user", "admitted", "wait_s"}, func(emit func(...any)) {
		for a, l := range algorithms(m.Rule) {
			o := t.play(l, m.Period, true)
			each(func(i int, user string) {
				emit(algorithmIDs[a], exactCell(t.times[i]), user, o.admitted[i], exactCell(o.waits[i]))
			})
		}
	})
}
