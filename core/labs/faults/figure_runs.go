package faults

import (
	"slices"

	"recount/core/lab"
	"recount/core/source"
)

const (
	// runSteps is the most steps in which a whole run is played.
	runSteps = 12
	// maxAsideWork bounds a scene that the matrix lacks, and that checkWork has therefore not counted.
	maxAsideWork = maxWork / 8
)

// A fullRun is a scene that plays one trial on the whole source. It offers its faults and its collectors, the first at first.
type fullRun struct {
	id                 string
	faults, collectors []string
	controls           []string
}

var fullRuns = []fullRun{
	{"ends", []string{"clipping", "short_page", "limit_as_end", "estimated_total", "window_cap"}, everyCollector("offset_total"), []string{"page_size"}},
	{"shifts", []string{"churn", "ties"}, everyCollector("offset_total"), []string{"page_size"}},
	{"syncs", []string{"timestamp_ties", "late_rows"}, everyCollector("watermark_gt"), []string{"page_size"}},
	{"retries", []string{"lost_response", "cursor_expiry", "limit_as_end"}, everyCollector("blind_retry"), []string{"page_size"}},
	{"mixed", []string{together}, everyCollector("cursor_empty"), []string{"faults"}},
	{"lookback", []string{"late_rows"}, []string{"careful"}, []string{"lag", "lookback"}},
	{"bounds", []string{together}, []string{"careful"}, []string{"faults"}},
}

// everyCollector returns the ids of the collectors, with one at the front.
func everyCollector(first string) []string {
	ids := []string{first}
	for _, c := range collectors {
		if c.id != first {
			ids = append(ids, c.id)
		}
	}
	return ids
}

func (m *model) addRuns(r *lab.Result) {
	for _, run := range fullRuns {
		r.Scene(run.id, func(c *lab.Canvas) { m.drawRun(c, r.Values, run) }, run.controls...)
	}
}

// offer lets the reader choose, if there is a choice.
func offer(c *lab.Canvas, name string, ids []string) string {
	if len(ids) == 1 {
		return ids[0]
	}
	return c.Choose(name, ids, func(id string) any { return lab.Word(id) })
}

func (m *model) drawRun(c *lab.Canvas, v lab.Values, run fullRun) {
	fault := offer(c, "_"+run.id+"_fault", run.faults)
	name := offer(c, "_"+run.id+"_collector", run.collectors)
	s := &scene{id: fault, terms: source.TermsOf(v, fault)}
	if fault == together {
		s.terms = source.TermsOf(v, v.List("faults")...)
	}
	counted := slices.ContainsFunc(m.scenes, func(other *scene) bool { return other.terms == s.terms })
	if !counted && m.work(s, m.data.Len(), m.data.Levels) > maxAsideWork {
		c.Say(lab.M(lab.Either(fault == together, "run.heavy_mix", "run.heavy")))
		return
	}
	at := slices.IndexFunc(collectors[:], func(c collector) bool { return c.id == name })
	p := m.replayFor(run.id, &trial{scene: s, collector: &collectors[at]})

	steps := min(runSteps, len(p.entries))
	request := len(p.entries) * c.Step("_"+run.id, steps, steps) / steps
	if request < len(p.entries) {
		p.drawProgress(c, m.drawRequests(c, 8, p, request), request, m.pageSize)
		c.Say(lab.M("run.so_far", "request", request, "all", len(p.entries)))
		return
	}
	p.drawProgress(c, m.drawRequests(c, 8, p, p.firstWrong), request, m.pageSize)
	for _, loss := range p.losses {
		c.Say(lab.M(lab.Either(loss.Repeated, "run.came_again", "run.lost"), "n", len(loss.Rows), "why", loss.Why()))
	}
	c.Conclude(lab.BadIf(p.Outcome != source.Complete),
		lab.M("run."+string(p.Outcome), "made", p.Requests, "due", p.Due, "lacking", p.Missed, "extra", p.Duplicated))
}

// drawProgress draws the rows after some requests. Until the last, a row that none has brought is blank.
// A row that was not due, and never came, is left out.
func (p *replay) drawProgress(c *lab.Canvas, y float64, request, pageSize int) {
	brought := make([]bool, len(p.sorted))
	if request > 0 {
		for _, row := range p.rows[:p.entries[request-1].end] {
			brought[row] = true
		}
	}
	var fates []lab.Tone
	for _, row := range p.sorted {
		switch fate := p.verdict.Fate(row); {
		case fate == source.NotDue:
		case brought[row] || request == len(p.entries):
			fates = append(fates, fate)
		default:
			fates = append(fates, awaited)
		}
	}
	c.Text(0, y, lab.M("detail.order."+source.OrderNames[p.collector.order]), lab.Muted)
	drawBand(c, y+12, fates, pageSize)
	c.Legend(y+bandHeight+18, lab.Key{Label: lab.M("run.key_once"), Tone: source.Once, Style: lab.Soft},
		lab.Key{Label: lab.M("run.key_missed"), Tone: source.Missed}, lab.Key{Label: lab.M("run.key_repeated"), Tone: source.Repeated})
}
