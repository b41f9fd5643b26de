package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"recount/core/sweep"
	"recount/site/export"
	"recount/site/jsonw"
	"recount/site/view"
)

// sweeping is a sweep and its points so far. The shell asks for a few more at a time, and so can show and stop it.
type sweeping struct {
	sweep.Sweep
	points []sweep.Point
	// movement is what the other cells do, for as long as this one stands still.
	movement sweep.Movement
}

// sweep computes up to Args["count"] more points of the sweep that the state describes, and draws it.
// A count of 0 draws it as stopped. With Args["format"], it returns the points as a file instead.
// Where the state leaves the cell open, it looks for one first.
func (c *call) sweep() (any, error) {
	page, s := c.page()
	if page.Err != nil {
		return nil, page.Err
	}
	if s.rangeErr != nil {
		return finished(page.Problem(s.rangeErr)), nil
	}
	count, _ := strconv.Atoi(c.Args["count"])
	if table, open := page.OpenCell(); open {
		return c.scout(page, table, count), nil
	}
	job, err := c.resume(page)
	if err != nil {
		return finished(page.Problem(err)), nil
	}
	if format := c.Args["format"]; format != "" {
		var text strings.Builder
		err := export.Sweep(&text, c.loc, &job.Sweep, job.points, format)
		return text.String(), err
	}
	for range min(count, len(job.Xs)-len(job.points)) {
		job.advance()
	}
	if len(job.points) == 0 {
		return finished(page.SweepStopped()), nil
	}
	running := count > 0 && len(job.points) < len(job.Xs)
	return jsonw.Object{"html", page.Plot(&job.Sweep, job.points, &job.movement, running), "done", !running}, nil
}

func finished(html string) jsonw.Object { return jsonw.Object{"html", html, "done", true} }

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
	wanted := sweep.Sweep{Read: page.Result.Read, Lab: c.lab, Base: page.Result.Values.Changed(), Param: param.Name, Xs: xs, Metric: sweep.ParseMetric(page.View[view.SweepMetric])}
	if err := wanted.Metric.Check(view.SweepMetric, page.Result); err != nil {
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
