package faults

import (
	"recount/core/lab"
	"recount/core/source"
)

// replay is a trial made again, with every request written down and every loss explained.
type replay struct {
	*trial
	requestLog
	verdict source.Verdict
	losses  []source.Loss
	// sorted is every row, in the collector's order.
	sorted []source.Row
	// firstWrong is the earliest request that is to blame, or 0 where none is.
	firstWrong int
}

// replayFor returns the replay that a figure shows, which is made only when the figure turns to another trial.
func (m *model) replayFor(figure string, t *trial) *replay {
	kept := m.replays[figure]
	if kept == nil || kept.id() != t.id() {
		m.replays[figure] = m.replayOf(t)
	}
	return m.replays[figure]
}

func (m *model) replayOf(t *trial) *replay {
	p := &replay{trial: t}
	session := m.data.Open(t.scene.terms).Watch()
	p.verdict = m.try(t, &budgetedSession{Session: session, log: &p.requestLog})
	p.losses = p.verdict.Losses()
	p.sorted = session.Sorted(t.collector.order)
	for _, loss := range p.losses {
		if p.firstWrong == 0 {
			p.firstWrong = loss.Request
		}
	}
	return p
}

// repeatedRows counts the rows that came more than once, however often.
func (p *replay) repeatedRows() (rows int) {
	for _, loss := range p.losses {
		if loss.Repeated {
			rows += len(loss.Rows)
		}
	}
	return rows
}

// requestLog is what a client could have written down itself.
type requestLog struct {
	entries []entry
	rows    []source.Row
}

type entry struct {
	since, newerThan                 int64
	from                             source.Row
	order                            source.Order
	byCursor, hasNext                bool
	offset, status, total, got, sync int32
	// end is where its rows end in requestLog.rows.
	end int32
}

func (l *requestLog) add(s *source.Session, q source.Query, reply source.Reply) {
	l.rows = append(l.rows, reply.Rows...)
	l.entries = append(l.entries, entry{
		since: q.Since, newerThan: q.NewerThan, from: q.From, order: q.Order, byCursor: !q.Cursor.None(), hasNext: !reply.Next.None(),
		offset: int32(q.Offset), status: int32(reply.Status), total: int32(reply.Total), got: int32(len(reply.Rows)),
		sync: int32(s.Sync), end: int32(len(l.rows)),
	})
}

// rowsOf returns what one request brought. Requests count from 1.
func (l *requestLog) rowsOf(request int) []source.Row {
	e := &l.entries[request-1]
	return l.rows[e.end-e.got : e.end]
}

// asked writes a query in the practice API's names, with a stamp as the time since the first reading.
func (e *entry) asked(d *source.Data) string {
	if e.byCursor {
		return "cursor"
	}
	text := "order=" + source.OrderNames[e.order]
	if e.order == source.ByReading {
		text += " offset=" + lab.Number(int(e.offset))
	}
	if e.since > 0 {
		text += " since=" + clock(source.Age(e.since))
	}
	if e.newerThan > 0 {
		text += " newer_than=" + clock(source.Age(e.newerThan))
	}
	if e.from > 0 {
		text += " after=" + d.ID(e.from-1)
	}
	return text
}

// clock writes milliseconds as h:mm, with the rest only where there is any.
func clock(ms int64) string {
	minutes, rest := ms/source.MinuteMs, ms%source.MinuteMs
	text := lab.Number(minutes/60) + ":" + lab.Number(100 + minutes%60)[1:]
	if rest > 0 {
		text += "+" + lab.Number(rest) + "ms"
	}
	return text
}
