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

func (m *model) addTables(r *lab.Result) {
	correct := runOf(m.runs, rightID)
	answer := r.NewTable("answer", answerColumns...)
	answer.Add("result", correct.value).Label = lab.M("result." + m.id)
	// The tables are all that JSON has, so they must say when the answer is not about the text as it was given.
	if m.generated {
		answer.Add("generated_input", lab.Excerpt(strings.ReplaceAll(m.source, "\n", "/"), 24))
	} else if m.heading != "" {
		answer.Add("heading", lab.Excerpt(m.heading, 24))
	}
	if correct.i != nowhere && m.id != "lower_bound" {
		answer.Add("from", correct.i)
		answer.Add("to", correct.j)
	}
	answer.Add("items", m.size())

	solutions := r.NewTable("solutions", solutionColumns...)
	for _, t := range m.runs {
		value, operations := t.cells()
		row := solutions.Add(t.id, value, operations, t.outcome)
		row.Label = t.name()
		if t.failed() {
			row.Tone = lab.Bad
		}
	}

	switch m.id {
	case "anagrams":
		groups := make([][]string, correct.value.(int))
		for word, group := range correct.found {
			groups[group] = append(groups[group], m.names[word])
		}
		table := r.NewTable("groups", groupColumns...)
		for _, words := range groups {
			addNumbered(table, strings.Join(words, " "))
		}
	case "descendants":
		table := r.NewTable("below", belowColumns...)
		for _, node := range correct.found[1:] {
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
