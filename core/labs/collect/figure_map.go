package collect

import (
	"recount/core/lab"
	"recount/core/source"
)

// mapped are the collectors that the map can show. The other ones that wait differ from "waits" only in page size.
var mapped = []string{"offset", "narrow_scope", "cursor", "offset_by_id", "stops_at_limit", "waits", "trusts_size", "counts_rows"}

// The fate of a row, as the map colours it. A row that never came is missed, whatever the cause, as in the tables.
const (
	once     = lab.Good
	repeated = lab.Warn
	missed   = lab.Bad
	pending  = lab.Faint
)

func (m *model) drawMap(c *lab.Canvas) {
	crawl := m.crawl(c.Choose("_collector", mapped, lab.RowLabel))
	t := m.follow(crawl)
	step := c.Step("_step", len(t.pages), len(t.pages))
	finished := step == len(t.pages)
	rows := m.data.Rows(source.FullScope, crawl.order)
	// The row is chosen by how the crawl ends, so that it holds still while the requests are played.
	final := m.fates(crawl, rows, len(t.pages))
	chosen := c.ChosenRow("_row", final)
	fates := final
	if !finished {
		fates = m.fates(crawl, rows, step)
	}

	layout := c.NewRowMap(c.Legend(0, mapKeys(crawl, fates, finished)...), fates, int(t.pages[0].to))
	layout.Offer("_row", chosen, lab.M("map.picked", "id", m.data.ID(rows[chosen])))
	y := c.Grid(layout.Grid)

	c.Say(m.stepSentence(t, step))
	if finished && crawl.Missed > 0 {
		c.Say(lab.M("map.causes", "missed", crawl.Missed, "causes", m.causes(crawl)))
	}
	if crawl.id == "waits" {
		y = m.drawWaits(c, y+16, crawl, step)
	}
	m.tell(c, y+16, crawl, rows[chosen])
	if next := lab.NextDamaged(final, chosen); next >= 0 {
		c.Button(lab.Button{Label: lab.M("map.next"), Set: lab.Params{"_row": lab.Number(next)}})
	}
}

// drawWaits lays the first requests along a bar, with a mark wherever the collector waited for the next window.
func (m *model) drawWaits(c *lab.Canvas, y float64, crawl *crawl, requests int) (bottom float64) {
	const top, height, leastGap = 16, 14, 6
	x := func(request int) float64 { return c.Width * float64(request) / float64(crawl.requests) }
	waits := max(0, requests-1) / m.quota
	marked := x(m.quota) >= leastGap
	c.Text(0, y+4, lab.M("map.waits", "requests", requests, "waits", waits), lab.Ink)
	c.Rect(0, y+top, c.Width, height, pending)
	if marked {
		c.Rect(0, y+top, x(requests), height, once).With(lab.Soft)
		for wait := 1; wait <= waits; wait++ {
			c.Rect(x(wait*m.quota)-2, y+top-3, 4, height+6, lab.Warn)
		}
	} else {
		c.Rect(0, y+top, x(requests), height, lab.Warn)
	}
	c.Height = y + top + height + 3

	if requests == crawl.requests {
		tone, key := lab.Good, "map.no_wait"
		if crawl.waits > 0 {
			tone, key = lab.Warn, "map.waited"
		}
		c.Conclude(tone, lab.M(key, "requests", crawl.requests, "quota", m.quota, "waits", crawl.waits))
	}
	return c.Height
}

func mapKeys(crawl *crawl, fates []lab.Tone, finished bool) []lab.Key {
	var counts [lab.Accent]int
	for _, fate := range fates {
		counts[fate]++
	}
	again := lab.M("map.repeated", "n", counts[repeated])
	if finished && crawl.Duplicated > counts[repeated] {
		again = lab.M("map.repeated_often", "n", counts[repeated], "duplicated", crawl.Duplicated)
	}
	return []lab.Key{
		{Label: lab.M("map.once", "n", counts[once]), Tone: once, Cell: true},
		{Label: again, Tone: repeated, Cell: true},
		{Label: lab.M(lab.Either(finished, "map.missed", "map.missed_so_far"), "n", counts[missed]), Tone: missed, Cell: true},
		{Label: lab.M("map.pending", "n", counts[pending]), Tone: pending, Cell: true},
	}
}

// fates says what has become of each of rows after the first requests.
func (m *model) fates(crawl *crawl, rows []source.Row, requests int) []lab.Tone {
	t := m.follow(crawl)
	copies := make([]int32, len(rows))
	for _, row := range t.rowsUpTo(requests) {
		copies[row]++
	}
	fates := make([]lab.Tone, len(rows))
	for i, row := range rows {
		switch {
		case copies[row] == 1:
			fates[i] = once
		case copies[row] > 1:
			fates[i] = repeated
		case requests == len(t.pages) || m.passed(crawl, row, requests):
			fates[i] = missed
		default:
			fates[i] = pending
		}
	}
	return fates
}

// passed reports whether the first requests have gone beyond every place at which a row can stand.
func (m *model) passed(crawl *crawl, row source.Row, requests int) bool {
	if requests == 0 {
		return false
	}
	reached := int(m.follow(crawl).pages[requests-1].to)
	if crawl.order == source.ByID {
		return row < m.data.Rows(crawl.terms.Scope, source.ByID)[reached-1]
	}
	_, end := m.data.Ties(crawl.terms.Scope, row)
	return end <= reached
}

func (m *model) stepSentence(t *trail, step int) lab.Msg {
	if step == 0 {
		return lab.M("step.start")
	}
	page := t.pages[step-1]
	switch {
	case page.refused:
		return lab.M("step.refused", "request", step)
	case page.from == page.to:
		return lab.M("step.empty", "request", step)
	}
	again := m.data.Count(t.rowsUpTo(step)).Duplicated - m.data.Count(t.rowsUpTo(step-1)).Duplicated
	key := "step.page"
	if again > 0 {
		key = "step.page_again"
	}
	return lab.M(key, "request", step, "from", int(page.from)+1, "to", int(page.to), "again", again)
}
