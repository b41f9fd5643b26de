// Package judging answers a page's requests about a learner's code. It is an engine of its own, which loads with the editor.
package judging

import (
	"recount/core/exercises"
	"recount/core/lab"
	"recount/site/locale"
	"recount/site/protocol"
	"recount/site/view"
	"recount/site/wire"
)

// Judge serves one attempt at a time. Its zero value is ready.
type Judge struct{ runs []*exercises.Run }

// Answer implements protocol.Handler.
func (j *Judge) Answer(request protocol.Request, loc *locale.Locale) (any, error) {
	switch call := request.Call.(type) {
	case protocol.OpenAttempt:
		return j.open(call)
	case protocol.AnswerCalls:
		replies := make([]any, len(call.Calls))
		for i, apiCall := range call.Calls {
			replies[i] = j.answer(loc, apiCall)
		}
		return replies, nil
	case protocol.JudgeAttempt:
		return j.judge(loc, call)
	}
	return nil, protocol.ErrOtherCall
}

func (j *Judge) open(call protocol.OpenAttempt) (runs int, err error) {
	params := lab.Params{}
	if call.Seed != nil {
		params["seed"] = *call.Seed
	}
	j.runs, err = exercises.Start(call.Exercise, params)
	return len(j.runs), err
}

// answer returns nil to cut the run off.
func (j *Judge) answer(loc *locale.Locale, call protocol.APICall) any {
	if call.Run < 0 || call.Run >= len(j.runs) {
		return nil
	}
	run := j.runs[call.Run]
	switch {
	case call.Method == "next_sync": // the sandbox's call, not the learner's
		return run.NextSync()
	case !run.Spend():
		return nil
	case call.Method == "wait":
		run.Wait()
		return true
	case call.Method == "token":
		return wire.Token(run.Token())
	}
	args := lab.Params{}
	for _, pair := range call.Args {
		args[pair.Name] = pair.Value
	}
	return wire.Page(loc, run.Request(args))
}

func (j *Judge) judge(loc *locale.Locale, call protocol.JudgeAttempt) (protocol.Judged, error) {
	if len(call.Endings) != len(j.runs) {
		return protocol.Judged{}, lab.Refuse("", "exercise.lost")
	}
	report := make(exercises.Report, len(j.runs))
	for i, run := range j.runs {
		report[i] = run.Judge(exercises.Ending(call.Endings[i].Kind), call.Endings[i].IDs)
	}
	page := view.Page{Locale: loc, Width: float64(max(280, call.Width))}
	return protocol.Judged{
		HTML: page.Exercise(report), Passed: report.Passes() == len(report), Run: report.Shown(), Seed: report[report.Shown()].Seed,
	}, nil
}
