package lab

import (
	"slices"
	"strings"
)

// ProofIn returns the id of the figure that shows a question's answer in a run, and the view state for it.
// Where the question names none that the run has, it is the first figure.
func (q *Question) ProofIn(r *Result) (id string, view Params) {
	id, view = q.Proof, q.ProofView
	if answer := q.answerIn(r); answer.Proof != "" {
		id, view = answer.Proof, answer.ProofView
	}
	if !slices.ContainsFunc(r.Figures, func(f Figure) bool { return f.ID == id }) {
		return r.Figures[0].ID, view
	}
	return id, view
}

// AsProof returns the figure as a scene whose case is fixed: it keeps only the controls that change the view.
func (f Figure) AsProof() Figure {
	return Figure{ID: f.ID, Scene: true, Draw: func(c *Canvas) {
		f.Draw(c)
		c.fixCase()
	}}
}

func (c *Canvas) fixCase() {
	c.Choosers = slices.DeleteFunc(c.Choosers, func(chooser Chooser) bool { return !isView(chooser.Name) })
	c.Buttons = slices.DeleteFunc(c.Buttons, Button.changesCase)
	if c.Steps != nil && !isView(c.Steps.Name) {
		c.Steps = nil
	}
	for _, shape := range c.Shapes {
		if shape.Press != nil && shape.Press.changesCase() {
			shape.Press = nil
		}
	}
	for i := range c.Grids {
		c.Grids[i].Action = ""
		if !isView(c.Grids[i].Pick) {
			c.Grids[i].Pick = ""
		}
	}
}

func (b Button) changesCase() bool {
	for name := range b.Set {
		if !isView(name) {
			return true
		}
	}
	return b.Action != ""
}

func isView(name string) bool { return strings.HasPrefix(name, "_") }
