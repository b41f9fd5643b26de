package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/pflag"

	"recount/core/lab"
	"recount/core/sweep"
	"recount/site/export"
)

func sweepCommand(flags *pflag.FlagSet) func(*invocation) error {
	format := flags.String("format", export.Formats[0], "")
	metric := flags.String("metric", "", "")
	readsFiles(flags)
	return func(in *invocation) error {
		if !slices.Contains(export.Formats, *format) {
			return lab.NotOneOf("--format", *format, export.Formats)
		}
		s, err := in.plan(lab.ParseAddress(*metric))
		if err != nil {
			return err
		}
		points := in.compute(s)
		for _, point := range points {
			if point.Err != nil {
				return refusedAt(s, point.X, point.Err)
			}
		}
		in.report(s.Read)
		if summary := sweep.Summarise(points); summary.Scaled > 0 {
			_, _ = fmt.Fprintln(in.stderr, in.Text(summary.ScaledMsg(s.Param)))
		}
		return export.Sweep(in.stdout, in.Locale, s, points, *format)
	}
}

func refusedAt(s *sweep.Sweep, x float64, err error) error {
	return lab.Refuse("", "cli.refused_at", "at", s.Param+"="+lab.Number(x), "reason", err)
}

// plan finds the one parameter that is a range, and tries the metric before any long work.
func (in *invocation) plan(metric lab.Address) (*sweep.Sweep, error) {
	params, err := in.params()
	if err != nil {
		return nil, err
	}
	s := &sweep.Sweep{Lab: in.Lab, Base: params, Metric: metric}
	for i := range in.Lab.Params {
		p := &in.Lab.Params[i]
		if p.Textual() || !strings.Contains(params[p.Name], "..") {
			continue
		}
		if s.Param != "" {
			return nil, lab.Refuse(p.Name, "cli.one_range")
		}
		s.Xs, err = sweep.Range(p, params[p.Name])
		if err != nil {
			return nil, err
		}
		s.Param = p.Name
		params[p.Name] = lab.Number(s.Xs[0])
	}
	if _, err := in.Lab.Check(params); err != nil {
		return nil, err
	}
	if s.Param == "" {
		return nil, lab.Refuse("", "cli.one_range")
	}
	// A row may exist at only some values, so either end will do.
	for _, i := range []int{0, len(s.Xs) - 1} {
		result, refusal := s.Run(i)
		if refusal != nil {
			return nil, refusedAt(s, s.Xs[i], refusal)
		}
		s.Read = result.Read
		err = sweep.CheckMetric("--metric", metric, result)
		if err == nil {
			break
		}
	}
	return s, err
}

// compute shares the points among all cores, and stops taking new ones at the first refusal.
func (in *invocation) compute(s *sweep.Sweep) []sweep.Point {
	points := make([]sweep.Point, len(s.Xs))
	var taken, done atomic.Int64
	var refused atomic.Bool
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for !refused.Load() {
				i := int(taken.Add(1)) - 1
				if i >= len(points) {
					return
				}
				points[i] = s.Point(i)
				if points[i].Err != nil {
					refused.Store(true)
				}
				done.Add(1)
			}
		})
	}
	finished := make(chan struct{})
	go func() {
		workers.Wait()
		close(finished)
	}()
	if !isTerminal(in.stderr) {
		<-finished
		return points
	}
	tick := time.Tick(100 * time.Millisecond)
	for {
		select {
		case <-tick:
			_, _ = fmt.Fprint(in.stderr, "\r"+in.T("stepper.position", "at", done.Load(), "last", len(points)))
		case <-finished:
			_, _ = fmt.Fprint(in.stderr, "\r\x1b[K")
			return points
		}
	}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
