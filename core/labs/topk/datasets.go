package topk

import "recount/core/lab"

func (m *model) addDatasets(r *lab.Result) {
	r.Dataset("orders", []string{"product", "quantity", "pod", "second"}, func(emit func(...any)) {
		for i, line := range m.lines {
			emit(m.names[line.product], line.total, int(m.podOf[i])+1, i*spanSeconds/len(m.lines))
		}
	})
}
