package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"recount/core/lab"
	"recount/core/sweep"
	"recount/site/export"
	"recount/site/protocol"
	"recount/site/view"
)

// sweeping is a sweep and its points so far. The shell asks for a few more at a time, and so can show and stop it.
type sweeping struct {
	sweep.Sweep
	points []sweep.Point
	// movement is what the other cells do, for as long as this one stands still.
	movement sweep.Movement
}

// sweep looks for a cell first, where the state leaves that open.
func (c *call) sweep(asked protocol.Sweep) (protocol.Swept, error) {
	page, s := c.page(asked.Width)
	if page.Err != nil {
		return protocol.Swept{}, page.Err
	}
	if s.rangeErr != nil {
		return finished(page.Problem(s.rangeErr)), nil
	}
	if table, open := page.OpenCell(); open {
		return c.scout(page, table, asked.Count), nil
	}
	job, err := c.resume(page)
	if err != nil {
		return finished(page.Problem(err)), nil
	}
	for range min(asked.Count, len(job.Xs)-len(job.points)) {
		job.advance()
	}
	if len(job.points) == 0 {
		return finished(page.SweepStopped()), nil
	}
	running := asked.Count > 0 && len(job.points) < len(job.Xs)
	return protocol.Swept{HTML: page.Plot(&job.Sweep, job.points, &job.movement, running), Done: !running}, nil
}

func (c *call) downloadSweep(asked protocol.DownloadSweep) (string, error) {
	page, s := c.page(0)
	if err := cmp.Or(page.Err, s.rangeErr); err != nil {
		return "", err
	}
	job, err := c.resume(page)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = export.Sweep(&text, c.loc, &job.Sweep, job.points, asked.Format)
	return text.String(), err
}

func finished(html string) protocol.Swept { return protocol.Swept{HTML: html, Done: true} }

func (job *sweeping) advance() {
	point, result := job.Measure(len(job.points))
	job.points = append(job.points, point)
	if result != nil && !job.movement.Moves(job.Metric) {
		job.movement.Observe(result, job.Param)
	}
}

// resume keeps the points so far, unless something other than the swept parameter has changed.
func (c *call) resume(page *view.Page) (*sweeping, error) {
	param := page.Swept()
	xs, err := sweep.Range(param, page.View[view.SweepRange])
	if err != nil {
		return nil, err
	}
	wanted := sweep.Sweep{
		Read: page.Result.Read, Lab: c.lab, Base: page.Result.Values.Changed(),
		Param: param.Name, Xs: xs, Metric: lab.ParseAddress(page.View[view.SweepMetric]),
	}
	if err := sweep.CheckMetric(view.SweepMetric, wanted.Metric, page.Result); err != nil {
		return nil, err
	}
	delete(wanted.Base, param.Name)
	job := c.engine.sweeping
	if job == nil || job.Lab != c.lab || job.Param != wanted.Param || job.Metric != wanted.Metric ||
		!slices.Equal(job.Xs, xs) || !maps.Equal(job.Base, wanted.Base) {
		c.engine.sweeping = &sweeping{Sweep: wanted}
	}
	return c.engine.sweeping, nil
}
