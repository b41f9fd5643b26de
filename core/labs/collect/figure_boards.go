package collect

import (
	"cmp"
	"slices"

	"recount/core/board"
	"recount/core/lab"
	"recount/core/source"
)

// The whiteboard's source has ten readings of three different values, whatever the lab's parameters are.
const (
	boardRows   = 10
	boardLevels = 3
	// boardSeed loses a row at every size that the knob offers, and moves just two rows between pages of five.
	boardSeed = 53
)

// A sketch is a collector on the whiteboard, with the lines of its code that fetch, keep, move on and end.
type sketch struct {
	stepper string
	code    *lab.Listing
	terms   source.Terms
	order   source.Order
	size    int
	collect collector
	// next says how the collector moves on after a page.
	next                             func(page) lab.Msg
	fetch, wait, keep, advance, done int
}

func byPlace(stride func(page) int) func(page) lab.Msg {
	return func(p page) lab.Msg { return lab.M("board.moves_offset", "by", stride(p), "to", int(p.from)+stride(p)) }
}

func drawPaging(c *lab.Canvas) {
	size := c.Knob("_paging_size", 2, 6, 5)
	sketch{
		stepper: "_paging", code: c.List(lab.M("code.paging"), false), size: size, collect: byOffset(source.ByID, size),
		next: byPlace(func(page) int { return size }), fetch: 3, keep: 4, advance: 5, done: 6,
	}.play(c)
}

func drawTies(c *lab.Canvas) {
	size, unique := c.Knob("_ties_size", 2, 6, 5), c.Switch("_ties_fix")
	sketch{
		stepper: "_ties", code: c.List(lab.M("code.ties"), unique), terms: source.Terms{Ties: !unique},
		order: source.ByReading, size: size, collect: byOffset(source.ByReading, size),
		next: byPlace(func(page) int { return size }), fetch: 5, keep: 6, advance: 7, done: 8,
	}.play(c)
}

func drawCursor(c *lab.Canvas) {
	size := c.Knob("_cursor_size", 2, 6, 4)
	sketch{
		stepper: "_cursor", code: c.List(lab.M("code.cursor"), false), size: size, collect: byCursor(size),
		fetch: 3, keep: 5, advance: 6, done: 8,
	}.play(c)
}

func drawRefusal(c *lab.Canvas) {
	const size = 3
	quota, patient := c.Knob("_refusal_quota", 1, 4, 2), c.Switch("_refusal_fix")
	collect := byCursor(size)
	if patient {
		collect = patiently(collect)
	}
	sketch{
		stepper: "_refusal", code: c.List(lab.M("code.cursor"), patient), terms: source.Terms{Quota: quota}, size: size, collect: collect,
		fetch: 3, wait: 4, keep: 5, advance: 6, done: 8,
	}.play(c)
}

func drawCap(c *lab.Canvas) {
	const pageCap = 3
	size, counts := c.Knob("_cap_size", 2, 6, 4), c.Switch("_cap_fix")
	s := sketch{
		stepper: "_cap", code: c.List(lab.M("code.cap"), counts), terms: source.Terms{PageCap: pageCap}, size: size,
		collect: byOffset(source.ByID, size), next: byPlace(func(page) int { return size }), fetch: 3, keep: 4, advance: 5, done: 7,
	}
	if counts {
		s.collect, s.next, s.advance = byRowsReceived(size), byPlace(func(p page) int { return int(p.to - p.from) }), 6
	}
	s.play(c)
}

func (s sketch) play(c *lab.Canvas) { board.Conclude(c, board.Play(c, s.stepper, s.code, s.frames())) }

// frames runs the collector against the small source, and gives each request a frame for each line that it runs.
func (s sketch) frames() []board.Frame {
	data := source.New(source.Config{Seed: boardSeed, OpenRows: boardRows, Levels: boardLevels})
	s.terms.PageCap = cmp.Or(s.terms.PageCap, boardRows)
	t := &trail{Client: data.Open(s.terms)}
	s.collect(t, nil)
	tiles := func(rows []source.Row) (all []board.Tile) {
		for _, row := range rows {
			tile := board.Tile{Name: string(rune('A' + row))}
			if s.order == source.ByReading {
				tile.Note = lab.Number(data.Deci(row))
			}
			all = append(all, tile)
		}
		return all
	}
	listAt := func(request int) []board.Tile {
		if s.terms.Ties {
			return tiles(data.Shuffled(source.FullScope, request, 0, boardRows))
		}
		return tiles(data.Rows(source.FullScope, s.order))
	}

	f := board.Frame{Title: lab.M(lab.Either(s.order == source.ByID, "board.by_id", "board.by_reading")), List: listAt(1)}
	var frames []board.Frame
	add := func(line int, said lab.Msg) {
		f.Line, f.Said = line, said
		frames = append(frames, f)
	}
	add(1, lab.M("board.start", "n", boardRows))
	for i, p := range t.pages {
		request, from := i+1, int(p.from)
		moved := !slices.Equal(f.List, listAt(request))
		f.List, f.From, f.To, f.Asked, f.Refused = listAt(request), from, int(p.to), from+s.size, p.refused
		f.Page = lab.M(lab.Either(p.refused, "board.refused_label", "board.request"), "request", request)
		add(s.fetch, s.reply(f, request, moved))
		switch {
		case p.refused && request < len(t.pages):
			add(s.wait, lab.M("board.waits"))
			continue
		case p.refused:
			add(s.advance+1, lab.M("board.takes_for_end"))
			continue
		}
		_, before := f.Count()
		f.Copy = tiles(t.rowsUpTo(request))
		f.Ends = append(f.Ends, len(f.Copy))
		_, after := f.Count()
		add(s.keep, lab.M(lab.Either(len(after) > len(before), "board.keeps_again", "board.keeps"), "n", f.To-f.From))
		switch {
		case s.next != nil:
			add(s.advance, s.next(p))
		case f.To < boardRows:
			add(s.advance, lab.M("board.moves_cursor", "name", f.Copy[len(f.Copy)-1].Name))
		default:
			add(s.advance, lab.M("board.no_cursor"))
		}
	}
	f.Asked, f.Done = 0, true
	add(s.done, lab.M("board.done"))
	return frames
}

// reply says what a request was given.
func (s sketch) reply(f board.Frame, request int, moved bool) lab.Msg {
	key := "board.served"
	switch {
	case f.Refused:
		key = "board.refused"
	case moved:
		key = "board.served_moved"
	case f.To < min(f.Asked, boardRows):
		key = "board.served_short"
	case s.next == nil && request > 1:
		return lab.M("board.served_after", "request", request, "name", f.Copy[len(f.Copy)-1].Name)
	}
	return lab.M(key, "request", request, "from", f.From, "to", f.To-1, "size", s.size, "got", f.To-f.From)
}
