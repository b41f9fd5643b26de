package faults

import (
	"recount/core/lab"
	"recount/core/source"
)

// loggedRequests is how many requests the log shows around the chosen one.
const loggedRequests = 7

// picked is the tone of the chosen request, and of the rows that it brought.
const picked = lab.Accent

// drawReplay shows the chosen cell: its requests, its rows, what went wrong, and the log.
func (m *model) drawReplay(c *lab.Canvas, y float64, p *replay) {
	if c.Narrow() {
		c.Text(0, y, lab.Word(p.scene.id), lab.Ink).With(lab.Thick)
		y += lab.LineHeight
		c.Text(0, y, lab.Word(p.collector.id), lab.Ink).With(lab.Thick)
	} else {
		c.Text(0, y, p.name(), lab.Ink).With(lab.Large | lab.Thick)
	}
	request := c.Step("_request", len(p.entries), max(1, p.firstWrong))
	y = m.drawRequests(c, y+22, p, request)

	c.Say(p.ending())
	if p.firstWrong > 0 {
		c.Say(lab.M("detail.first_wrong", "request", p.firstWrong, "asked", p.entries[p.firstWrong-1].asked(m.data)))
	}
	for _, loss := range p.losses {
		key, all := "detail.missed", p.Missed
		if loss.Repeated {
			key, all = "detail.repeated", p.repeatedRows()
		}
		if len(loss.Rows) < all {
			key += "_part"
		}
		c.Say(lab.M(key, "n", len(loss.Rows), "all", all, "why", loss.Why()))
	}
	m.drawRows(c, y, p, request)
	m.addLog(c, p, request)
}

// around returns the first and last of up to count requests that have the chosen one in their middle.
func (p *replay) around(request, count int) (first, last int) {
	first = max(1, min(request-count/2, len(p.entries)-count+1))
	return first, min(first+count-1, len(p.entries))
}

// drawRequests draws each request as a box the size of a page, filled as far as rows came.
func (m *model) drawRequests(c *lab.Canvas, y float64, p *replay, request int) float64 {
	const height, narrowest, widest = 30, 9, 26
	first, last := p.around(request, int(c.Width/narrowest))
	width := min(widest, c.Width/float64(last-first+1))
	c.Text(0, y, lab.M("detail.requests", "first", first, "last", last), lab.Muted)
	y += 12
	for n := first; n <= last; n++ {
		e := &p.entries[n-1]
		x := float64(float64(n-first) * width)
		tone := lab.Good
		if n == request {
			tone = picked
		}
		filled := height * float64(e.got) / float64(min(m.pageSize, m.data.Len()))
		if filled < height {
			c.Rect(x+1, y, width-2, height, tone).With(lab.Soft)
		}
		if e.status != int32(source.OK) {
			c.Cross(x+width/2, y+height/2, min(4, width/2-2), lab.Bad).With(lab.Thick)
		} else if e.got > 0 {
			c.Rect(x+1, y+height-filled, width-2, filled, tone)
		}
		if n > first && e.sync != p.entries[n-2].sync {
			c.Line(x, y-3, x, y+height+3, lab.Ink).With(lab.Thick)
		}
		if n == p.firstWrong {
			pointAt(c, x+width/2, y+height+3)
		}
	}
	return y + height + 34
}

// pointAt flags the first request that went wrong, with the words on the side that has room.
func pointAt(c *lab.Canvas, x, y float64) {
	c.Polygon([]lab.Point{{X: x, Y: y}, {X: x - 5, Y: y + 10}, {X: x + 5, Y: y + 10}}, lab.Bad)
	if x < c.Width/2 {
		c.Text(x+9, y+7, lab.M("detail.flag"), lab.Bad)
	} else {
		c.Text(x-9, y+7, lab.M("detail.flag"), lab.Bad).With(lab.End)
	}
}

// drawRows draws the row map at the end of the trial, with the rows of one request picked out.
func (m *model) drawRows(c *lab.Canvas, y float64, p *replay, request int) {
	brought := make([]bool, len(p.sorted))
	if request > 0 {
		for _, row := range p.rowsOf(request) {
			brought[row] = true
		}
	}
	fates := make([]lab.Tone, len(p.sorted))
	var counts [picked + 1]int
	for i, row := range p.sorted {
		fates[i] = p.verdict.Fate(row)
		counts[fates[i]]++
	}
	chosen := c.ChosenRow("_row", fates)
	for i, row := range p.sorted {
		if brought[row] && fates[i] == source.Once {
			fates[i] = picked
			counts[picked]++
		}
	}
	c.Text(0, y, lab.M("detail.order."+source.OrderNames[p.collector.order]), lab.Muted)
	again := lab.Either(p.Duplicated > counts[source.Repeated], "map.repeated_often", "map.repeated")
	y = c.Legend(y+12,
		lab.Key{Label: lab.M("map.once", "n", counts[source.Once]), Tone: source.Once, Cell: true},
		lab.Key{Label: lab.M(lab.Either(request > 0, "map.brought", "map.brought_none"), "n", counts[picked], "request", request), Tone: picked, Cell: true, Part: true},
		lab.Key{Label: lab.M(again, "n", counts[source.Repeated], "duplicated", p.Duplicated), Tone: source.Repeated, Cell: true},
		lab.Key{Label: lab.M("map.missed", "n", counts[source.Missed]), Tone: source.Missed, Cell: true},
		lab.Key{Label: lab.M("map.not_due", "n", counts[source.NotDue]), Tone: source.NotDue, Cell: true})
	layout := c.NewRowMap(y, fates, m.pageSize)
	layout.Offer("_row", chosen, m.fateOf(p, p.sorted[chosen]))
	c.Grid(layout.Grid)
	c.Say(layout.Label)
}

func (m *model) fateOf(p *replay, row source.Row) lab.Msg {
	id := m.data.ID(row)
	key := "fate.missed"
	switch p.verdict.Fate(row) {
	case source.Once:
		return lab.M("fate.once", "id", id)
	case source.NotDue:
		return lab.M("fate.not_due", "id", id)
	case source.Repeated:
		key = "fate.repeated"
	}
	loss := p.verdict.Loss(row)
	if loss.Request == 0 {
		key = "fate.hidden"
	}
	return lab.M(key, "id", id, "cause", lab.Word(loss.Cause), "request", loss.Request)
}

var logColumns = []lab.Column{{ID: "asked"}, {ID: "status"}, {ID: "rows"}, {ID: "total"}, {ID: "next"}, {ID: "sync"}}

func (m *model) addLog(c *lab.Canvas, p *replay, request int) {
	log := c.NewTable("log", logColumns...)
	first, last := p.around(request, loggedRequests)
	for n := first; n <= last; n++ {
		e := &p.entries[n-1]
		row := log.Add(lab.Number(n), e.asked(m.data), int(e.status), int(e.got), int(e.total), e.hasNext, int(e.sync))
		row.Label = n
		switch n {
		case p.firstWrong:
			row.Tone, row.Label = lab.Bad, lab.M("log.wrong", "request", n)
		case request:
			row.Tone = picked
		}
	}
}
