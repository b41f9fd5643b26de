package engine

import (
	"maps"

	"recount/core/lab"
	"recount/core/sweep"
	"recount/site/protocol"
	"recount/site/view"
)

// scouting is the search for a cell that moves, a run at a time, since one run may take seconds.
type scouting struct {
	// result and asked are the run and the sweep's view state that the search is for.
	result *lab.Result
	asked  lab.Params
	// left are the parameters still to try, each with a few of its values. Of the first, tried have been run.
	left     []sweep.Sweep
	tried    int
	movement sweep.Movement
}

// scout makes up to count more runs. Once it has a cell of the table to follow, it answers with the view state to set.
func (c *call) scout(page *view.Page, table string, count int) protocol.Swept {
	if count == 0 {
		return finished(page.SweepStopped())
	}
	job, err := c.resumeScouting(page)
	if err != nil {
		return finished(page.Problem(err))
	}
	for ; count > 0 && len(job.left) > 0; count-- {
		trial := &job.left[0]
		result, err := trial.Run(job.tried)
		if err == nil {
			job.movement.Observe(result, trial.Param)
		}
		job.tried++
		if job.tried < len(trial.Xs) {
			continue
		}
		if metric, found := job.movement.Best(page.Result, table); found {
			c.engine.scouting = nil
			return follow(page, metric, trial.Param)
		}
		job.left = job.left[1:]
		job.tried = 0
		job.movement = sweep.Movement{}
	}
	if len(job.left) > 0 {
		return protocol.Swept{HTML: page.SweepScouting()}
	}
	// The sweep of a cell that stands still says why it does.
	metric, _ := page.Telling(table)
	return follow(page, metric, page.Swept().Name)
}

func follow(page *view.Page, metric lab.Address, param string) protocol.Swept {
	set := lab.Params{view.SweepMetric: metric.String()}
	if param != page.Swept().Name {
		set[view.SweepParam] = param
	}
	return protocol.Swept{HTML: page.SweepScouting(), Set: &set}
}

// resumeScouting tries the parameter that the reader chose or gave a range for, or else each in turn.
func (c *call) resumeScouting(page *view.Page) (*scouting, error) {
	asked := lab.Params{}
	for _, name := range []string{view.SweepMetric, view.SweepParam, view.SweepRange} {
		asked[name] = page.View[name]
	}
	if job := c.engine.scouting; job != nil && job.result == page.Result && maps.Equal(job.asked, asked) {
		return job, nil
	}
	names := page.Sweepable()
	if asked[view.SweepParam] != "" || asked[view.SweepRange] != "" {
		names = []string{page.Swept().Name}
	}
	job := &scouting{result: page.Result, asked: asked}
	for _, name := range names {
		xs, err := sweep.Range(c.lab.Param(name), asked[view.SweepRange])
		if err != nil {
			return nil, err
		}
		job.left = append(job.left, sweep.Sweep{Lab: c.lab, Base: page.Result.Values.Changed(), Param: name, Xs: sweep.Samples(xs)})
	}
	c.engine.scouting = job
	return job, nil
}
