package patterns

import (
	"strings"

	"recount/core/lab"
)

func (m *model) addDatasets(r *lab.Result) {
	columns := []string{"position", "item"}
	switch m.field {
	case "links":
		columns = []string{"parent", "child"}
	case "grid":
		columns = []string{"row", "cells"}
	}
	r.Dataset("input", columns, m.emitInput)
	r.Dataset("steps", []string{"solution", "step", "event", "from", "to", "operations"}, m.emitSteps)
}

func (m *model) emitInput(emit func(...any)) {
	if m.field == "grid" {
		for row, cells := range strings.Split(writeGrid(m.items, m.columns, m.start, m.goal), "\n") {
			emit(row, cells)
		}
		return
	}
	for at := range m.size() {
		switch {
		case m.field == "links":
			for _, child := range m.children[at] {
				emit(m.names[at], m.names[child])
			}
		case m.names != nil:
			emit(at, m.names[at])
		case m.field == "text":
			emit(at, string(rune(m.items[at])))
		default:
			emit(m.offset+at, m.items[at])
		}
	}
}

func (m *model) emitSteps(emit func(...any)) {
	for _, t := range m.runs {
		for n, s := range t.steps {
			emit(t.id, n+1, s.name, s.i, s.j, s.operations)
		}
	}
}
