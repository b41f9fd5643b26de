package source

import (
	"cmp"
	"slices"

	"recount/core/lab"
)

// Loss is the rows that were missed, or repeated, for one cause.
type Loss struct {
	Cause    Cause
	Repeated bool
	Rows     []Row
	// Request is the first that went wrong in this way, or 0 where no request is to blame.
	Request int
}

// Why says in a sentence of the faults lab's catalogue what happened to the rows.
func (l Loss) Why() lab.Msg {
	if l.Repeated {
		return lab.M("repeated." + string(l.Cause))
	}
	return lab.M("missed." + string(l.Cause))
}

// Loss explains a row that was missed or repeated. The session must have been watched.
func (v Verdict) Loss(row Row) Loss {
	b := v.session.whyMissed(row)
	if v.copies[row] > 1 {
		b = v.session.whyRepeated(row)
	}
	return Loss{Cause: b.cause, Repeated: v.copies[row] > 1, Request: b.request}
}

// Losses groups all such rows by cause, the earliest first.
func (v Verdict) Losses() []Loss {
	var losses []Loss
	for row := range Row(len(v.copies)) {
		if fate := v.Fate(row); fate != Missed && fate != Repeated {
			continue
		}
		own := v.Loss(row)
		at := slices.IndexFunc(losses, func(l Loss) bool { return l.Cause == own.Cause && l.Repeated == own.Repeated })
		if at < 0 {
			at = len(losses)
			losses = append(losses, own)
		}
		losses[at].Rows = append(losses[at].Rows, row)
		losses[at].Request = min(losses[at].Request, own.Request)
	}
	slices.SortStableFunc(losses, func(a, b Loss) int { return cmp.Compare(a.Request, b.Request) })
	return losses
}
