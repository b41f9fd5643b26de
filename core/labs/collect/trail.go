package collect

import (
	"sort"

	"recount/core/source"
)

// trail is a crawl with every request written down.
type trail struct {
	source.Client
	pages []page
	rows  []source.Row
}

// page is one request. Places count from 0 in what the token sees.
type page struct {
	refused bool
	// from and to bound the places served; end is where its rows end in trail.rows.
	from, to, end int32
}

// follow returns a crawl's trail, and makes the crawl again if none was kept.
func (m *model) follow(c *crawl) *trail {
	if c.trail == nil {
		c.collect(m.startTrail(c, m.data.Open(c.terms)), nil)
	}
	return c.trail
}

func (m *model) startTrail(c *crawl, api source.Client) *trail {
	c.trail = &trail{Client: api, rows: make([]source.Row, 0, m.data.Len())}
	return c.trail
}

func (t *trail) Request(query source.Query) source.Reply {
	reply := t.Client.Request(query)
	from := query.Offset
	if !query.Cursor.None() {
		from = len(t.rows)
	}
	t.rows = append(t.rows, reply.Rows...)
	to := from + len(reply.Rows)
	t.pages = append(t.pages, page{refused: reply.Status != source.OK, from: int32(from), to: int32(to), end: int32(len(t.rows))})
	return reply
}

// rowsUpTo returns all that the first requests brought.
func (t *trail) rowsUpTo(requests int) []source.Row {
	if requests == 0 {
		return nil
	}
	return t.rows[:t.pages[requests-1].end]
}

// rowsOf returns what one request brought. Requests count from 1.
func (t *trail) rowsOf(request int) []source.Row {
	return t.rowsUpTo(request)[len(t.rowsUpTo(request-1)):]
}

// arrivals returns the requests that brought a row.
func (t *trail) arrivals(row source.Row) []int {
	var requests []int
	for at, got := range t.rows {
		if got == row {
			requests = append(requests, sort.Search(len(t.pages), func(i int) bool { return int(t.pages[i].end) > at })+1)
		}
	}
	return requests
}
