package engine

import (
	"maps"
	"slices"

	"recount/core/lab"
	"recount/site/protocol"
	"recount/site/view"
)

// prove returns the run that a graded card shows, if any, and notes it in the attempt.
func (c *call) prove(a *view.Attempt, asked protocol.Question, reply string) (*protocol.Proof, error) {
	show := given(asked.Show)
	if asked.Check != nil {
		show = lab.Either(a.Right, "", protocol.ShowReply)
	}
	if show == "" {
		return nil, nil
	}
	a.RunIsKey = show == protocol.ShowKey && a.MayShowKey()
	if a.RunIsKey {
		reply = a.Posed.Key()
	}
	run, err := c.compute(a.Posed.Case(reply))
	if err != nil {
		return nil, err
	}
	a.Run = run

	id, proofView := a.ProofIn(run)
	state := run.Values.Changed().With(proofView)
	// A figure that opens at its first step has shown nothing yet.
	canvas := (&view.Page{Locale: c.loc, View: proofView, Width: view.DefaultWidth}).Canvas()
	run.Figures[slices.IndexFunc(run.Figures, func(f lab.Figure) bool { return f.ID == id })].AsProof().Draw(canvas)
	if canvas.Steps != nil && state[canvas.Steps.Name] == "" {
		state[canvas.Steps.Name] = lab.LastStep
	}
	proof := &protocol.Proof{Figure: id}
	for _, name := range slices.Sorted(maps.Keys(state)) {
		proof.State = append(proof.State, Pair{Name: name, Value: state[name]})
	}
	return proof, nil
}

// asProofs returns a copy of a run, with its figures as a question's card shows them.
func asProofs(r *lab.Result) *lab.Result {
	proofs := *r
	proofs.Figures = nil
	for _, figure := range r.Figures {
		proofs.Figures = append(proofs.Figures, figure.AsProof())
	}
	return &proofs
}
