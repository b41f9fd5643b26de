package collect

import (
	"recount/core/lab"
	"recount/core/source"
)

// drawCrawl is the map of one collector at full size, without the story of a row, and then what it lost.
func (m *model) drawCrawl(id string) func(*lab.Canvas) {
	return func(c *lab.Canvas) { m.drawLosses(c, 0, m.crawl(id)) }
}

func (m *model) drawLosses(c *lab.Canvas, top float64, crawl *crawl) {
	t := m.follow(crawl)
	fates := m.fates(crawl, m.data.Rows(source.FullScope, crawl.order), len(t.pages))
	c.Grid(c.NewRowMap(c.Legend(top, mapKeys(crawl, fates, true)[:3]...), fates, int(t.pages[0].to)).Grid)
	if crawl.Missed == 0 {
		c.Conclude(lab.Good, lab.M("crawl.complete", "n", crawl.requests))
	} else {
		c.Conclude(lab.Bad, lab.M("crawl.lost", "n", crawl.requests, "causes", m.causes(crawl)))
	}
}

// drawUnderQuota sets the quota against the requests that the whole source takes, above what the careless loop lost.
func (m *model) drawUnderQuota(c *lab.Canvas) {
	const barTop, barHeight = 20, 14
	needed := m.crawl("waits").requests
	share := min(1, float64(m.quota)/float64(needed))
	c.Text(0, 9, lab.M("crawl.allowed", "allowed", m.quota, "needed", needed), lab.Ink)
	c.Rect(1, barTop, c.Width-2, barHeight, lab.Muted).With(lab.Outline | lab.Dashed)
	c.Rect(1, barTop, (c.Width-2)*share, barHeight, lab.Accent).With(lab.Soft | lab.Outline).Named("allowed")
	m.drawLosses(c, barTop+barHeight+10, m.crawl("stops_at_limit"))
}

// drawScope sets what each token is told beside what there is.
func (m *model) drawScope(c *lab.Canvas) {
	const pitch, barHeight = 58, 24
	width := func(rows int) float64 { return (c.Width - 2) * float64(rows) / float64(m.data.Len()) }
	told, hidden := m.reported(m.scope), m.data.Len()-m.reported(m.scope)
	bar := func(line int, name string, label lab.Msg, rows int, tone lab.Tone) (top float64) {
		top = float64(line*pitch) + 20
		c.Text(0, top-11, label, lab.Ink)
		c.Rect(1, top, width(rows), barHeight, tone).With(lab.Soft | lab.Outline).Named(name)
		return top
	}
	open := m.reported(source.OpenScope)
	top := bar(0, "open", lab.M("scope.source", "n", m.data.Len()), open, lab.Accent)
	c.Rect(1+width(open), top, width(m.data.HistoryRows), barHeight, lab.Series(3)).With(lab.Soft | lab.Outline).Named("history")
	for _, part := range []struct {
		key        string
		from, rows int
	}{{"param.open_rows", 0, open}, {"param.history_rows", open, m.data.HistoryRows}} {
		if c.TextWidth(lab.M(part.key))+8 < width(part.rows) {
			c.Text(6+width(part.from), top+barHeight/2, lab.M(part.key), lab.Ink).Named(part.key)
		}
	}
	bar(1, "told", lab.M("scope.told", "n", told), told, lab.Muted)
	top = bar(2, "copy", lab.M("scope.copy", "n", m.crawl("cursor").Collected), m.crawl("cursor").Collected, lab.Good)
	if hidden == 0 {
		c.Conclude(lab.Good, lab.M("scope.whole"))
		return
	}
	c.Rect(1+width(told), top, width(hidden), barHeight, lab.Bad).With(lab.Outline | lab.Dashed | lab.Thick).Named("hidden")
	c.Cross(1+width(told)+width(hidden)/2, top+barHeight/2, 5, lab.Bad).With(lab.Thick).Named("cross")
	c.Conclude(lab.Bad, lab.M("scope.short", "n", hidden))
}
