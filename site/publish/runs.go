package publish

import "recount/core/lab"

// runs remembers those that checking has made, since every language has the same presets.
type runs map[runKey]run

type runKey struct{ lab, params string }

type run struct {
	result *lab.Result
	err    error
}

func (all runs) of(ch *chapter, params lab.Params) (*lab.Result, error) {
	if len(params) == 0 {
		return ch.defaults, nil
	}
	key := runKey{ch.Lab.ID, Quote(params)}
	made, known := all[key]
	if !known {
		made.result, made.err = ch.Lab.Compute(params)
		all[key] = made
	}
	return made.result, made.err
}
