package lab

import (
	"slices"
	"strconv"
)

// Canvas is what a Figure draws on. Units are CSS pixels from the top left corner. Width is what the screen
// offers, from 280 to 900, so text is never scaled; the height follows from the shapes.
type Canvas struct {
	Width float64
	// Height is the least that the picture takes, so that one with steps can keep its size.
	Height float64
	// View is the view state: the names that begin with "_". It never changes a Result.
	View Params
	// TextWidth estimates the width of a value drawn by Text, in the reader's language.
	TextWidth func(value any) float64

	Shapes   []*Shape
	Grids    []Grid
	Choosers []Chooser
	Knobs    []Knob
	Switches []Switch
	Steps    *Steps
	// Listing stands beside the picture if ListingBeside, and otherwise above it.
	Listing       *Listing
	ListingBeside bool
	Conclusion    *Finding
	Buttons       []Button
	// Sentences say in words what the picture shows. Every figure has at least one.
	Sentences []Msg
	Tables    []*Table
}

// Chooser is a drop-down list over a figure. Its label is the string "view.<Name>".
type Chooser struct {
	Name, Chosen string
	Options      []string
	Label        func(option string) any
}

// Steps is the state of the stepper: back, forward, play and scrub.
type Steps struct {
	Name     string
	At, Last int
}

// Button changes the state when pressed: by Set, where an empty value restores the default,
// or else by what Lab.Act answers to Action.
type Button struct {
	Label  Msg
	Set    Params
	Action string
}

// Narrow reports whether the figure has a phone's width.
func (c *Canvas) Narrow() bool { return c.Width < 520 }

// Say adds a sentence under the picture.
func (c *Canvas) Say(msg Msg) { c.Sentences = append(c.Sentences, msg) }

// Button adds a button under the picture.
func (c *Canvas) Button(b Button) { c.Buttons = append(c.Buttons, b) }

// NewTable adds a table that depends on the view state, such as the log of the chosen cell.
func (c *Canvas) NewTable(id string, columns ...Column) *Table {
	t := &Table{ID: id, Columns: columns}
	c.Tables = append(c.Tables, t)
	return t
}

// Chosen returns the view state name if it is one of the options, and otherwise the first option.
func (c *Canvas) Chosen(name string, options []string) string {
	if slices.Contains(options, c.View[name]) {
		return c.View[name]
	}
	return options[0]
}

// Choose is Chosen with a drop-down list.
func (c *Canvas) Choose(name string, options []string, label func(option string) any) string {
	chosen := c.Chosen(name, options)
	c.Choosers = append(c.Choosers, Chooser{Name: name, Chosen: chosen, Options: options, Label: label})
	return chosen
}

// LastStep is the view state of a stepper that has been taken to its end, wherever other parameters put that.
const LastStep = "end"

// Index returns the view state name as a number from 0 to last, or initial where there is none.
// A position that a change of parameters has left past the end is at the end.
func (c *Canvas) Index(name string, last, initial int) int {
	if c.View[name] == LastStep {
		return max(0, last)
	}
	at, err := strconv.Atoi(c.View[name])
	if err != nil {
		return initial
	}
	return max(0, min(at, last))
}

// Step is Index with the stepper. Step 0 is the state before anything has happened.
func (c *Canvas) Step(name string, last, initial int) int {
	c.Steps = &Steps{Name: name, At: c.Index(name, last, initial), Last: last}
	return c.Steps.At
}
