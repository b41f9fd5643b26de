package collect

import (
	"slices"

	"recount/core/lab"
	"recount/core/source"
)

// tell says what became of one row over the whole crawl and, in reading order, draws why.
func (m *model) tell(c *lab.Canvas, y float64, crawl *crawl, row source.Row) {
	t, scope := m.follow(crawl), crawl.terms.Scope
	say := func(key string, args ...any) {
		c.Say(lab.M(key, append(args, "id", m.data.ID(row), "m3", lab.F(source.M3(m.data.Deci(row)), 1))...))
	}
	if !m.data.Sees(scope, row) {
		say("story.scope")
		return
	}
	arrivals := t.arrivals(row)
	if crawl.order == source.ByID {
		place, _ := slices.BinarySearch(m.data.Rows(scope, source.ByID), row)
		switch {
		case len(arrivals) > 0:
			say("story.once", "places", lab.M("story.place", "position", place+1, "request", arrivals[0]))
		case t.pages[len(t.pages)-1].refused:
			say("story.stopped", "position", place+1, "request", len(t.pages))
		default:
			say("story.clipped", m.cutOff(crawl, place)...)
		}
		return
	}

	requests := arrivals
	if len(arrivals) == 0 {
		requests = m.nearMisses(crawl, row)
	}
	if len(arrivals) == 0 && crawl.stride > m.pageCap {
		for _, request := range requests {
			place := m.data.Place(scope, row, request)
			if place/crawl.stride+1 == request {
				say("story.clipped", m.cutOff(crawl, place)...)
				m.drawNeighbours(c, y, crawl, row, request)
				return
			}
		}
	}
	const mostTold = 4
	var places lab.List
	for _, request := range requests[:min(len(requests), mostTold)] {
		places = append(places, lab.M("story.place", "position", m.data.Place(scope, row, request)+1, "request", request))
	}
	switch {
	case len(arrivals) == 1:
		say("story.once", "places", places)
	case len(arrivals) > 1:
		say("story.repeated", "places", places, "copies", len(arrivals))
	case len(requests) > mostTold:
		say("story.missed_often", "places", places, "more", len(requests)-mostTold)
	default:
		say("story.missed", "places", places)
	}
	if len(arrivals) == 0 && crawl.stride > m.pageCap {
		c.Say(lab.M("story.gaps", "size", crawl.stride, "cap", m.pageCap))
	}
	for _, request := range requests[:min(len(requests), 2)] {
		y = m.drawNeighbours(c, y, crawl, row, request)
	}
}

// cutOff gives the facts of a place that a request asked for, and that the page cap kept from it.
func (m *model) cutOff(crawl *crawl, place int) []any {
	return []any{"position", place + 1, "request", place/crawl.stride + 1, "size", crawl.stride, "cap", m.pageCap}
}

// nearMisses returns the requests that asked for a place among the row's equals, and so could have brought it.
func (m *model) nearMisses(crawl *crawl, row source.Row) []int {
	var requests []int
	from, to := m.data.Ties(crawl.terms.Scope, row)
	first, last := from/crawl.stride+1, (to-1)/crawl.stride+1
	for request := first; request <= last; request++ {
		requests = append(requests, request)
	}
	return requests
}

// drawNeighbours draws the places around a row as one request saw them, with the page that it served.
func (m *model) drawNeighbours(c *lab.Canvas, y float64, crawl *crawl, row source.Row, request int) float64 {
	const tile, height, mostTiles = 52, 32, 9
	scope, page := crawl.terms.Scope, m.follow(crawl).pages[request-1]
	total, place := m.reported(scope), m.data.Place(scope, row, request)
	count := min(int(c.Width/tile), total, mostTiles)
	// Centre on the tie group, so that both requests show the same places, unless the row would fall outside.
	from, to := m.data.Ties(scope, row)
	from = max(place-count+1, min((from+to-count)/2, place))
	from = max(0, min(from, total-count))
	width := min(c.Width/float64(count), 100)

	c.Text(0, y+6, lab.M("story.page", "request", request, "from", int(page.from)+1, "to", int(page.to)), lab.Muted)
	y += 18
	for i, neighbour := range m.data.Shuffled(scope, request, from, from+count) {
		x, served := float64(i)*width, from+i >= int(page.from) && from+i < int(page.to)
		if served {
			c.Rect(x+1, y, width-3, height, once).With(lab.Soft)
		} else {
			c.Rect(x+1, y, width-3, height, lab.Muted).With(lab.Outline | lab.Dashed)
		}
		name := c.Text(x+width/2, y+22, lab.Number(m.data.Subscriber(neighbour)), lab.Ink).With(lab.Middle)
		c.Text(x+width/2, y+9, from+i+1, lab.Muted).With(lab.Middle)
		if neighbour == row {
			name.With(lab.Thick)
			tone := lab.Ink
			if !served {
				tone = missed
			}
			c.Rect(x+1, y, width-3, height, tone).With(lab.Outline | lab.Thick)
		}
	}
	return y + height + 8
}
