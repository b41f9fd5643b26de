package intervals

import "recount/core/lab"

func (m *model) addDatasets(r *lab.Result) {
	r.Dataset("periods", []string{"start", "end"}, func(emit func(...any)) {
		for _, p := range m.given {
			emit(iso(p.Start), iso(p.End))
		}
	})
}
