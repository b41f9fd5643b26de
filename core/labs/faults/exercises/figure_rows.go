package exercises

import (
	"maps"
	"slices"
	"strings"

	"recount/core/lab"
	"recount/core/source"
)

// rowMap is the figure of one seed: every row in id order with what became of it, the reasons, and the requests.
type rowMap struct {
	verdict source.Verdict
	rows    int
	log     []entry
	// ofCopy says that the verdict is on the collector's copy. Without one, it is on what the source had sent.
	ofCopy, withLosses bool
}

func (m rowMap) addTo(r *lab.Result) {
	if m.ofCopy {
		r.Figure("exercise_copy", m.draw)
	} else if len(m.log) > 0 {
		r.Figure("exercise_sent", m.draw)
	}
}

func (m rowMap) draw(c *lab.Canvas) {
	var losses []source.Loss
	if m.withLosses {
		losses = m.verdict.Losses()
	}
	m.drawRows(c)
	m.sayWhy(c, losses)
	if len(m.log) > 0 {
		m.addLog(c, losses)
	}
}

var fateLabels = []struct {
	fate lab.Tone
	key  string
}{
	{source.Once, "exercise.map.once"},
	{source.Repeated, "exercise.map.repeated"},
	{source.Missed, "exercise.map.missed"},
	{source.NotDue, "exercise.map.not_due"},
}

func (m rowMap) drawRows(c *lab.Canvas) {
	fates := make([]lab.Tone, m.rows)
	counts := map[lab.Tone]int{}
	for row := range source.Row(m.rows) {
		fates[row] = m.verdict.Fate(row)
		counts[fates[row]]++
	}
	var keys []lab.Key
	for _, label := range fateLabels {
		if n := counts[label.fate]; n > 0 {
			keys = append(keys, lab.Key{Label: lab.M(label.key, "n", n), Tone: label.fate, Cell: true})
		}
	}
	perLine := 2 * pageSize
	if c.Narrow() {
		perLine = pageSize
	}
	c.Grid(c.NewRowMap(c.Legend(0, keys...), fates, perLine).Grid)
}

func (m rowMap) sayWhy(c *lab.Canvas, losses []source.Loss) {
	if at := slices.IndexFunc(m.log, func(e entry) bool { return e.status == source.BadRequest }); at >= 0 {
		c.Say(lab.M("exercise.why.bad", "request", m.log[at].request, "why", m.log[at].refusal))
	}
	for _, loss := range losses {
		key := lab.Either(loss.Repeated, "exercise.why.repeated", "exercise.why.missed")
		if loss.Request > 0 {
			key += "_at"
		}
		c.Say(lab.M(key, "n", len(loss.Rows), "request", loss.Request, "why", loss.Why()))
	}
}

// addLog lists the calls, and picks out the requests that first went wrong and those that were refused.
func (m rowMap) addLog(c *lab.Canvas, losses []source.Loss) {
	log := c.NewTable("exercise_requests", lab.Col("asked"), lab.Col("status"), lab.Col("rows"), lab.Col("next"))
	for i, e := range m.log {
		id := lab.Number(i + 1)
		if e.request == 0 {
			log.Add(id, "api.wait()", nil, nil, nil).Label = "–"
			continue
		}
		row := log.Add(id, asked(e.args), int(e.status), e.records, e.hasNext)
		row.Label = e.request
		if slices.ContainsFunc(losses, func(loss source.Loss) bool { return loss.Request == e.request }) {
			row.Tone = lab.Bad
			row.Label = lab.M("log.wrong", "request", e.request)
		} else if e.status != source.OK {
			row.Tone = lab.Warn
		}
	}
}

// asked writes a request's arguments in short.
func asked(args lab.Params) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(args)) {
		room := 16
		if name == "cursor" {
			room = 4 // enough to tell one from the next
		}
		pairs = append(pairs, lab.Excerpt(name, 16)+"="+lab.Excerpt(args[name], room))
	}
	return lab.Excerpt(strings.Join(pairs, " "), 160)
}
