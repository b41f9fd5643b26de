package faults

import (
	"recount/core/lab"
	"recount/core/source"
)

// outcome is how a trial ended. Where several apply, the later one is taken.
type outcome uint8

const (
	complete outcome = iota
	duplicates
	silentLoss
	loudFailure
	neverEnds
)

var outcomeIDs = [...]lab.Word{"complete", "duplicates", "silent_loss", "loud_failure", "never_ends"}

// trial is one collector in one scene.
type trial struct {
	scene     *scene
	collector *collector

	outcome                                  outcome
	failure                                  failure
	due, missed, duplicated, requests, waits int
}

func (t *trial) id() string { return t.scene.id + "." + t.collector.id }

func (t *trial) name() lab.Msg {
	return lab.M("trial", "fault", lab.Word(t.scene.id), "collector", lab.Word(t.collector.id))
}

// referee stands between a collector and the source. It ends a sync that runs past its budget.
type referee struct {
	*source.Session
	// left is what remains of the budget, and below zero once it is broken.
	left int
	// log is kept only for a replay.
	log *requestLog
}

func (r *referee) Request(query source.Query) source.Reply {
	if r.left--; r.left < 0 {
		panic(r) // the only way out of a loop that has none; sync recovers
	}
	reply := r.Session.Request(query)
	if r.log != nil {
		r.log.add(r.Session, query, reply)
	}
	return reply
}

func (r *referee) sync(j *job, c *collector, budget int) failure {
	r.left = budget
	defer func() {
		if r.left < 0 {
			_ = recover()
		}
	}()
	return c.collect(j)
}

// try runs a collector through every sync, as a scheduler would, and audits its copy after the last.
func (m *model) try(t *trial, r *referee) source.Verdict {
	m.scratch.empty()
	j := &job{api: r, pageSize: m.pageSize, lookbackMin: m.lookbackMin, store: m.scratch}
	for more := true; more; more = r.left >= 0 && r.NextSync() {
		if failed := r.sync(j, t.collector, budget(m.pages(m.data.Len(), &t.scene.terms))); failed != success {
			t.failure = failed
		}
	}
	m.scratch = j.store
	v := r.Judge(j.rows)
	t.due, t.missed, t.duplicated, t.requests, t.waits = v.Due, v.Missed, v.Duplicated, r.Requests, r.Waits
	switch {
	case r.left < 0:
		t.outcome = neverEnds
	case t.failure != success:
		t.outcome = loudFailure
	case t.missed > 0:
		t.outcome = silentLoss
	case t.duplicated > 0:
		t.outcome = duplicates
	}
	return v
}
