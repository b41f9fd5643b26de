// Package engine answers the page's requests. It is plain Go, so it is tested without a browser;
// the wasm program only carries its messages.
package engine

import (
	"fmt"
	"maps"
	"slices"

	"recount/core"
	"recount/core/exercises"
	"recount/core/lab"
	"recount/site/export"
	"recount/site/jsonw"
	"recount/site/locale"
)

// Pair is a name and its value, as a link or an element gives them.
type Pair struct{ Name, Value string }

// Request is one message from the shell.
type Request struct {
	Op, Lab, Lang string
	State         []Pair
	// Args are the operation's own arguments.
	Args lab.Params
}

// Engine keeps its last two runs, so that a change of view state or of width runs no model.
type Engine struct {
	recent    []run
	checksums map[string]checksum
	// preview is of the data and settings in previewed.
	preview   lab.Preview
	previewed lab.Params
	// sweeping is the sweep under way, if this engine is the one that does sweeps.
	sweeping *sweeping
	scouting *scouting
	// attempt is the sources that a learner's collector is being run against.
	attempt []*exercises.Run
}

type run struct {
	lab    *lab.Lab
	params lab.Params
	result *lab.Result
}

// call is a request whose lab and language have been found.
type call struct {
	Request
	engine *Engine
	lab    *lab.Lab
	loc    *locale.Locale
}

var operations = map[string]func(*call) (any, error){
	"run":    (*call).run,
	"render": (*call).render,

	"download":  (*call).download,
	"share":     (*call).share,
	"embed":     (*call).embed,
	"questions": (*call).questions,
	"sweep":     (*call).sweep,
	"exercise":  (*call).exercise,
}

// Handle answers in JSON: {"value": …}, {"error": text} for bad input, or {"crash": text} for a fault of ours.
func (e *Engine) Handle(request Request) (reply []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			*e = Engine{}
			reply = jsonw.Append(nil, jsonw.Object{"crash", fmt.Sprint(cause)})
		}
	}()
	lang, langErr := locale.Check(request.Lang)
	l, err := core.Find(request.Lab)
	c := &call{Request: request, engine: e, lab: l, loc: locale.For(lang, l)}
	if err == nil {
		err = langErr
	}
	var value any
	if err == nil {
		value, err = operations[request.Op](c)
	}
	if err != nil {
		return jsonw.Append(nil, jsonw.Object{"error", c.loc.Error(err)})
	}
	return jsonw.Append(make([]byte, 0, 32<<10), jsonw.Object{"value", value})
}

// run is Recount.run: every name is a parameter, as on the command line.
func (c *call) run() (any, error) {
	params := lab.Params{}
	for _, pair := range c.State {
		params[pair.Name] = pair.Value
	}
	result, err := core.Run(c.Lab, params)
	if err != nil {
		return nil, err
	}
	return export.JSON(c.loc, result, result.Tables), nil
}

// compute is Lab.Compute, remembered. It keeps no more than it must, since a run may hold a million rows.
func (c *call) compute(params lab.Params) (*lab.Result, error) {
	const remembered = 2 // the run on show, and the pinned one
	e := c.engine
	found := run{lab: c.lab, params: params}
	if at := slices.IndexFunc(e.recent, func(r run) bool { return r.lab == c.lab && maps.Equal(r.params, params) }); at >= 0 {
		found = e.recent[at]
		e.recent = slices.Delete(e.recent, at, at+1)
	} else {
		e.recent = slices.Delete(e.recent, 0, max(0, len(e.recent)-remembered+1))
		var err error
		if found.result, err = c.lab.Compute(params); err != nil {
			return nil, err
		}
	}
	e.recent = append(e.recent, found)
	return found.result, nil
}
