package hashing

import (
	"strconv"

	"recount/core/lab"
)

func (m *model) addDatasets(r *lab.Result) {
	columns := []string{"key", "murmur3_hex"}
	for _, how := range methods {
		columns = append(columns, how.id+"_before", how.id+"_after")
	}
	r.Dataset("keys", columns, func(emit func(...any)) {
		for key, hash := range m.hashes {
			cells := []any{m.keyName(key), "0x" + strconv.FormatUint(hash, 16)}
			for _, how := range methods {
				cells = append(cells, how.owner(m.before, hash)+1, how.owner(m.after, hash)+1)
			}
			emit(cells...)
		}
	})
	r.Dataset("points", []string{"position", "node", "before", "after"}, func(emit func(...any)) {
		for i := range m.larger.ring.points {
			n := m.larger.ring.node(i)
			emit(int(m.larger.ring.at(i)), n+1, m.before.present[n], m.after.present[n])
		}
	})
}
