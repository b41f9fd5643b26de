package patterns

import (
	"strconv"
	"strings"

	"recount/core/lab"
)

var (
	answerColumns   = []lab.Column{{ID: "value"}}
	solutionColumns = []lab.Column{{ID: "value"}, {ID: "operations"}, {ID: "outcome"}}
	groupColumns    = []lab.Column{{ID: "words"}}
	belowColumns    = []lab.Column{{ID: "category"}}
)

func (m *race) addTables(r *lab.Result) {
	truth := m.runs[0]
	answer := r.NewTable("answer", answerColumns...)
	answer.Add("result", truth.value).Label = phrase("result.", m.id)
	// The tables are all that JSON has, so they must say when the answer is not about the text as it was given.
	if m.generated {
		answer.Add("generated_input", lab.Excerpt(strings.ReplaceAll(m.source, "\n", "/"), 24))
	} else if m.heading != "" {
		answer.Add("heading", lab.Excerpt(m.heading, 24))
	}
	if truth.i >= 0 && m.id != "lower_bound" {
		answer.Add("from", truth.i)
		answer.Add("to", truth.j)
	}
	answer.Add("items", m.size())

	solutions := r.NewTable("solutions", solutionColumns...)
	for _, t := range m.runs {
		value, operations := t.cells()
		row := solutions.Add(t.id, value, operations, t.outcome)
		if row.Label = t.words("name"); t.failed() {
			row.Tone = lab.Bad
		}
	}

	switch m.id {
	case "anagrams":
		groups := make([][]string, truth.value.(int))
		for word, group := range truth.found {
			groups[group] = append(groups[group], m.names[word])
		}
		table := r.NewTable("groups", groupColumns...)
		for _, words := range groups {
			addNumbered(table, strings.Join(words, " "))
		}
	case "descendants":
		table := r.NewTable("below", belowColumns...)
		for _, node := range truth.found[1:] {
			addNumbered(table, m.names[node])
		}
	}
}

func addNumbered(table *lab.Table, text string) {
	number := len(table.Rows) + 1
	table.Add(strconv.Itoa(number), text).Label = number
}

// cells returns the answer and the count of a run. One that did not finish has no answer, nor a count unless it crashed.
func (t *trace) cells() (value, operations any) {
	switch t.outcome {
	case notRun, neverEnds:
		return nil, nil
	case crashes:
		return nil, t.operations
	}
	return t.value, t.operations
}

func (m *race) addDatasets(r *lab.Result) {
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

func (m *race) emitInput(emit func(...any)) {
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

func (m *race) emitSteps(emit func(...any)) {
	for _, t := range m.runs {
		for n := range t.steps {
			s := &t.steps[n]
			emit(t.id, n+1, s.event, s.i, s.j, s.operations)
		}
	}
}
