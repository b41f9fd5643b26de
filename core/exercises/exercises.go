// Package exercises sets a learner's own collector against the simulated source, and judges what it brings back.
// The texts and the JavaScript beside it are read when the site is built, and are not in the engine.
package exercises

import (
	"slices"
	"strings"

	"recount/core/lab"
)

const (
	// Seeds is how many seeds a check tries, from 1 up.
	Seeds = 20
	// Budget is how many calls to the api one seed may make before it is taken never to end.
	Budget = 200
)

// exercise is a source with some faults. Every one takes all of the practice API's arguments.
type exercise struct {
	id, faults string
	// narrowEvery gives the narrow token to the seeds that are multiples of it. They pass only by throwing.
	narrowEvery int
	// secondSync, if set, is the most requests that the second sync may make: too few to load everything again.
	secondSync int
}

var all = []exercise{
	{id: "paging"},
	{id: "estimated_total", faults: "estimated_total"},
	{id: "clipping", faults: "clipping"},
	{id: "short_page", faults: "short_page"},
	{id: "limit_as_end", faults: "limit_as_end"},
	{id: "ties", faults: "ties"},
	{id: "churn", faults: "churn"},
	{id: "timestamp_ties", faults: "timestamp_ties"},
	{id: "window_cap", faults: "window_cap"},
	{id: "cursor_expiry", faults: "limit_as_end,cursor_expiry"},
	{id: "lost_response", faults: "lost_response"},
	{id: "scope", narrowEvery: 3},
	{id: "late_rows", faults: "late_rows", secondSync: 8},
	{id: "all_faults", narrowEvery: 7, faults: "late_rows,clipping,ties,timestamp_ties,churn,window_cap,short_page," +
		"limit_as_end,cursor_expiry,lost_response,estimated_total"},
}

// IDs names the exercises, easiest first.
var IDs = func() []string {
	ids := make([]string, len(all))
	for i := range all {
		ids[i] = all[i].id
	}
	return ids
}()

// pageSize is the default page, and the most that is served. Sources hold ten to thirteen of them, so that a check is
// quick, and no large limit gets round a fault.
const pageSize = 20

// params describes the source of one seed. Its size varies, so that no solution can rest on where the last page ends.
func (e *exercise) params(seed int) lab.Params {
	faults, pageCap := e.faults, 15
	if !strings.Contains(faults, "clipping") {
		faults, pageCap = "clipping,"+faults, pageSize
	}
	if e.narrowEvery > 0 && seed%e.narrowEvery == 0 {
		faults = "scope," + faults
	}
	return lab.Params{
		"seed": lab.Number(seed), "faults": faults, "open_rows": lab.Number(150 + seed%60*7%60), "history_rows": "50",
		"lag": "20", "page_cap": lab.Number(pageCap), "levels": "30", "stamp_step": "30", "churn": "3", "window_rows": "100", "void_pct": "22",
		"quota": "5", "stall_every": "9", "lose_every": "7", "total_off_pct": "-15",
	}
}

// Start opens an exercise's sources: one for the seed in params, or without one, those of a check.
func Start(id string, params lab.Params) ([]*Run, error) {
	at := slices.Index(IDs, id)
	if at < 0 {
		return nil, lab.NotOneOf("exercise", id, IDs)
	}
	v, err := (&lab.Lab{Params: []lab.Param{lab.Seed(1)}}).Check(params)
	if err != nil {
		return nil, err
	}
	runs := make([]*Run, Seeds)
	if _, one := params["seed"]; one {
		runs = runs[:1]
	}
	for i := range runs {
		if runs[i], err = all[at].open(v.Int("seed") + i); err != nil {
			return nil, err
		}
	}
	return runs, nil
}
