package collect

import (
	"recount/core/lab"
	"recount/core/source"
)

func (m *model) addDatasets(r *lab.Result) {
	d := m.data
	r.Dataset("source", []string{"id", "subscriber", "period", "region", "reading_m3"}, func(emit func(...any)) {
		for _, row := range d.Rows(source.FullScope, source.ByID) {
			emit(d.ID(row), d.Subscriber(row), d.Period(row), source.Regions[d.Region(row)], source.M3(d.Deci(row)))
		}
	})
	r.Dataset("collected", []string{"collector", "request", "id", "region", "reading_m3"}, func(emit func(...any)) {
		for _, id := range mapped {
			t := m.follow(m.crawl(id))
			for i := range t.pages {
				for _, row := range t.rowsOf(i + 1) {
					emit(id, i+1, d.ID(row), source.Regions[d.Region(row)], source.M3(d.Deci(row)))
				}
			}
		}
	})
}
