package engine

import (
	"strconv"
	"strings"

	"recount/core/exercises"
	"recount/core/lab"
	"recount/core/labs/faults"
	"recount/site/jsonw"
	"recount/site/locale"
	"recount/site/view"
	"recount/site/wire"
)

// exercise serves one attempt at a time, in the steps that Args["step"] names: "open", any number of "calls", and
// "judge". Args["lines"] has a line for each call or each run, with tabs between its fields.
func (c *call) exercise() (any, error) {
	loc := locale.For(c.loc.Lang, faults.Lab)
	lines := strings.Split(c.Args["lines"], "\n")
	switch c.Args["step"] {
	case "calls":
		replies := jsonw.Array{}
		for _, line := range lines {
			replies = append(replies, c.answer(loc, strings.Split(line, "\t")))
		}
		return replies, nil
	case "judge":
		return c.judge(loc, lines)
	}
	params := lab.Params{}
	if seed, one := c.Args["seed"]; one {
		params["seed"] = seed
	}
	var err error
	c.engine.attempt, err = exercises.Start(c.Args["id"], params)
	return len(c.engine.attempt), err
}

// answer serves a run's number, a method of the api, and the names and values of its arguments. Nil cuts the run off.
func (c *call) answer(loc *locale.Locale, fields []string) any {
	at, err := strconv.Atoi(fields[0])
	if err != nil || at < 0 || at >= len(c.engine.attempt) || len(fields) < 2 {
		return nil
	}
	run := c.engine.attempt[at]
	switch method := fields[1]; {
	case method == "next_sync": // the sandbox's call, not the learner's
		return run.NextSync()
	case !run.Spend():
		return nil
	case method == "wait":
		run.Wait()
		return true
	case method == "token":
		return wire.Token(run.Token())
	}
	args := lab.Params{}
	for i := 2; i+1 < len(fields); i += 2 {
		args[fields[i]] = fields[i+1]
	}
	return wire.Page(loc, run.Request(args))
}

// judge reads how each run ended, followed by the ids that it returned.
func (c *call) judge(loc *locale.Locale, lines []string) (any, error) {
	runs := c.engine.attempt
	if len(lines) != len(runs) {
		return nil, lab.Refuse("", "exercise.lost")
	}
	report := make(exercises.Report, len(runs))
	for i, run := range runs {
		fields := strings.Split(lines[i], "\t")
		report[i] = run.Judge(exercises.Ending(fields[0]), fields[1:])
	}
	width, _ := strconv.Atoi(c.Args["width"]) // without one, the narrowest
	page := view.Page{Locale: loc, Width: float64(max(280, width))}
	return jsonw.Object{
		"html", page.Exercise(report), "passed", report.Passes() == len(report), "run", report.Shown(), "seed", report[report.Shown()].Seed,
	}, nil
}
