package labtest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"recount/core/lab"
	"recount/site/locale"
)

// Disagreements holds a run's findings, legends, tables and pictures against one another in a view state, on a wide
// screen and on a phone, and says in words where they differ. quotes.go and ink.go have the rules.
func Disagreements(r *lab.Result, state lab.Params) []string {
	l := r.Values.Lab
	a := &audit{
		result: r,
		loc:    locale.For("en", l),
		texts:  locale.Parse(locale.Common("en") + locale.Own("en", l.ID)),
	}
	cells := a.cellsOf(r.Tables)
	for _, finding := range r.Findings {
		a.where = "finding " + finding.ID
		a.checkNames(finding.Msg, beside(finding, cells), true)
		a.checkRounding(finding.Msg, cells)
		a.checkWords(finding.Msg, cells)
	}
	for _, figure := range r.Figures {
		wide := a.checkFigure(figure, WideWidth, state, cells)
		phone := a.checkFigure(figure, PhoneWidth, state, cells)
		a.where = "figure " + figure.ID
		if !slices.Equal(a.choices(wide), a.choices(phone)) {
			a.report("a wide screen has chosen %q, and a phone %q", a.choices(wide), a.choices(phone))
		}
	}
	return a.found
}

type audit struct {
	result *lab.Result
	loc    *locale.Locale
	texts  locale.Catalogue
	// where is the finding or figure in hand.
	where string
	found []string
}

func (a *audit) report(format string, args ...any) {
	line := a.where + ": " + fmt.Sprintf(format, args...)
	if !slices.Contains(a.found, line) {
		a.found = append(a.found, line)
	}
}

func (a *audit) checkFigure(figure lab.Figure, width float64, state lab.Params, cells []cell) *lab.Canvas {
	a.where = "figure " + figure.ID
	c, _ := DrawAt(a.result, figure.ID, state, width)
	a.checkInk(c)
	// The tables are of the whole run, so only a finished picture can be held to them.
	finished := c
	if c.Steps != nil && c.Steps.At < c.Steps.Last {
		finished, _ = DrawAt(a.result, figure.ID, state.With(lab.Params{c.Steps.Name: lab.Number(c.Steps.Last)}), width)
		a.checkInk(finished)
	}
	cells = slices.Concat(cells, a.cellsOf(finished.Tables))
	subject := inView(finished, cells)
	for _, msg := range messagesOn(finished) {
		a.checkNames(msg, subject, false)
		a.checkRounding(msg, cells)
	}
	return c
}

// beside returns the cells of the table that a finding stands under. One with no table of its own stands beside all.
func beside(finding lab.Finding, cells []cell) []cell {
	own := where(cells, func(c *cell) bool { return c.table == finding.ID })
	if own == nil {
		return cells
	}
	return own
}

// inView returns the cells that a figure can be about. Where it offers a table's rows to choose from, and a choice
// has been made, that table's columns are about the chosen row alone.
func inView(c *lab.Canvas, cells []cell) []cell {
	offered, chosen := map[string]bool{}, map[string]bool{}
	for _, chooser := range c.Choosers {
		chosen[chooser.Chosen] = true
		for _, option := range chooser.Options {
			offered[option] = true
		}
	}
	for _, press := range Presses(c) {
		for name, value := range press {
			if c.View[name] != "" {
				offered[value], chosen[c.View[name]] = true, true
			}
		}
	}
	choosable, narrowed := map[string]bool{}, map[string]bool{}
	for _, each := range cells {
		if offered[each.row] {
			choosable[each.table], narrowed[each.column] = true, true
		}
	}
	return where(cells, func(each *cell) bool { return !narrowed[each.column] || choosable[each.table] && chosen[each.row] })
}

// Presses returns the view state that each of a figure's pressable shapes sets.
func Presses(c *lab.Canvas) []lab.Params {
	var presses []lab.Params
	for _, shape := range c.Shapes {
		if shape.Press == nil {
			continue
		}
		state := maps.Clone(shape.Press.Set)
		maps.DeleteFunc(state, func(name, _ string) bool { return !strings.HasPrefix(name, "_") })
		if len(state) > 0 {
			presses = append(presses, state)
		}
	}
	return presses
}

// choices says what a figure's view state has chosen, which must not depend on the screen.
func (a *audit) choices(c *lab.Canvas) []string {
	var chosen []string
	for _, chooser := range c.Choosers {
		chosen = append(chosen, chooser.Chosen)
	}
	for _, grid := range c.Grids {
		if grid.Pick != "" {
			chosen = append(chosen, a.loc.Text(grid.Label))
		}
	}
	return chosen
}

// messagesOn returns a figure's sentences, and the messages written in its picture.
func messagesOn(c *lab.Canvas) []lab.Msg {
	messages := slices.Clone(c.Said())
	for _, shape := range c.Shapes {
		if msg, ok := shape.Value.(lab.Msg); ok {
			messages = append(messages, msg)
		}
	}
	return messages
}

// number is a placeholder that a message prints.
type number struct {
	key, name, text string
	value           float64
}

// numbersIn returns the numbers that a value prints, those of the messages inside it too.
func (a *audit) numbersIn(value any) []number {
	var numbers []number
	switch v := value.(type) {
	case lab.List:
		for _, item := range v {
			numbers = append(numbers, a.numbersIn(item)...)
		}
	case lab.Msg:
		for pair := range slices.Chunk(v.Args, 2) {
			name, _ := pair[0].(string)
			if !strings.Contains(a.texts[v.Key], "{"+name+"}") {
				continue
			}
			if raw, ok := lab.AsFloat(pair[1]); ok {
				numbers = append(numbers, number{v.Key, name, a.loc.Text(pair[1]), raw})
			}
			numbers = append(numbers, a.numbersIn(pair[1])...)
		}
	}
	return numbers
}
