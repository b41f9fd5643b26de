package faults

import (
	"recount/core/lab"
	"recount/core/source"
)

// Each scene here runs a small loop on the whiteboard. The loop follows the listing "code.<id>", whose lines it names.

func addLoops(r *lab.Result) {
	r.Scene("plain", drawPlain)
	r.Scene("gap", drawGap)
	r.Scene("total", drawTotal)
	r.Scene("window", drawWindow)
	r.Scene("shift", drawShift)
	r.Scene("edit", drawEdit)
	r.Scene("group", drawGroup)
	r.Scene("stuck", drawStuck)
	r.Scene("late", drawLate)
	r.Scene("expiry", drawExpiry)
	r.Scene("lost", drawLost)
}

// repair offers a scene's switch, shows its listing, and reports whether the repair is on.
func repair(c *lab.Canvas, id, code string) bool {
	repaired := c.Switch("_" + id + "_fix")
	c.List(lab.M("code."+code), repaired)
	return repaired
}

func drawPlain(c *lab.Canvas) {
	c.List(lab.M("code.gap"), true)
	w := newWhiteboard(openBoard(source.Terms{}), source.ByID, c.Knob("_plain_size", 3, 6, 4), lab.M("loop.by_id"))
	w.followCursor(true)
	w.play(c, "plain", "gap")
}

func drawGap(c *lab.Canvas) {
	w := newWhiteboard(openBoard(source.Terms{VoidPct: 30}), source.ByID, c.Knob("_gap_size", 3, 5, 3), lab.M("loop.with_void"))
	w.followCursor(repair(c, "gap", "gap"))
	w.play(c, "gap", "gap")
}

func (w *whiteboard) followCursor(pastEmptyPages bool) {
	const get, empty, keep, follow, done = 3, 4, 5, 6, 8
	w.start()
	var ask source.Query
	for {
		page := w.get(get, ask)
		if len(page.Rows) == 0 && !pastEmptyPages {
			w.note(empty, "loop.takes_empty")
			break
		}
		w.keep(keep, w.append, page)
		ask = w.follow(follow, page)
		if ask.Cursor.None() {
			break
		}
	}
	w.done(done)
}

func drawTotal(c *lab.Canvas) {
	const get, keep, byTotal, byRows, done = 3, 4, 6, 7, 8
	told := c.Knob("_total_told", 4, 14, 8)
	repaired := repair(c, "total", "total")
	session := openBoard(source.Terms{TotalOffPct: 100*told/boardRows - 100})
	w := newWhiteboard(session, source.ByID, 4, lab.M("loop.with_total", "told", told))
	w.frame.Unnumbered = false
	w.start()
	for offset, more := 0, true; more; {
		page := w.get(get, source.Query{Offset: offset})
		w.keep(keep, w.append, page)
		offset += w.size
		if repaired {
			more = len(page.Rows) > 0
			w.note(byRows, lab.Either(more, "loop.had_rows", "loop.takes_empty"))
		} else {
			more = offset < page.Total
			w.note(byTotal, lab.Either(more, "loop.below_total", "loop.at_total"), "offset", offset, "told", page.Total)
		}
	}
	w.done(done)
	w.play(c, "total", "total")
}

func drawWindow(c *lab.Canvas) {
	const get, empty, keep, follow, quit, afresh, done = 3, 4, 5, 6, 7, 8, 9
	window := c.Knob("_window_rows", 4, boardRows, 7)
	repaired := repair(c, "window", "window")
	w := newWhiteboard(openBoard(source.Terms{WindowRows: window}), source.ByID, 4, lab.M("loop.with_window", "n", window))
	w.start()
	var ask source.Query
	for more := true; more; {
		page := w.get(get, ask)
		if len(page.Rows) == 0 {
			w.note(empty, "loop.takes_empty")
			break
		}
		w.keep(keep, w.append, page)
		switch {
		case !page.Next.None():
			ask = w.follow(follow, page)
		case repaired:
			ask = w.afterLast(afresh)
		default:
			w.note(quit, "loop.no_cursor")
			more = false
		}
	}
	w.done(done)
	w.play(c, "window", "window")
}

func drawShift(c *lab.Canvas) {
	kind := c.Choose("_shift_kind", []string{"delete", "insert"}, func(kind string) any { return lab.M("shift." + kind) })
	row := source.Row(c.Knob("_shift_place", 0, boardRows-1, 1))
	session := boardData().Stage()
	write := session.Delete
	if kind == "insert" {
		session = boardData().Stage(row)
		write = session.Insert
	}
	w := newWhiteboard(session.Session, source.ByID, 5, lab.M("loop.by_id"))
	w.pageWhile(4, repair(c, "shift", "shift"), kind, row, write)
	w.play(c, "shift", kind)
}

func drawEdit(c *lab.Canvas) {
	session := boardData().Stage()
	row := session.Written(source.ByStamp)[c.Knob("_edit_minute", 0, boardRows-1, 1)]
	w := newWhiteboard(session.Session, source.ByStamp, 5, lab.M("loop.by_stamp"))
	if repair(c, "edit", "edit") {
		w = newWhiteboard(session.Session, source.ByID, 5, lab.M("loop.by_id"))
	}
	w.pageWhile(5, false, "edit", row, session.Edit)
	w.play(c, "edit", "edit")
}

// pageWhile pages by offset or by id, while somebody writes a row between the first request and the second.
// Its body begins on the line get.
func (w *whiteboard) pageWhile(get int, byID bool, kind string, row source.Row, write func(source.Row)) {
	const elsewhere, done = 0, 9
	empty, keep, byOffset, afresh := get+1, get+2, get+3, get+4
	w.frame.Unnumbered = byID
	w.start()
	var ask source.Query
	for {
		page := w.get(get, ask)
		if len(page.Rows) == 0 {
			w.note(empty, "loop.takes_empty")
			break
		}
		w.keep(keep, w.append, page)
		if byID {
			w.frame.Asked = 0
			ask = w.afterLast(afresh)
		} else {
			ask.Offset = len(w.rows)
			w.aim(ask.Offset)
			w.note(byOffset, "loop.offset", "offset", ask.Offset)
		}
		if w.session.Requests == 1 {
			write(row)
			w.frame.Title = lab.M("loop.after_"+kind, "name", rowName(row))
			w.note(elsewhere, "loop."+kind, "name", rowName(row))
		}
	}
	w.done(done)
}

// A resumption is how a loop in stamp order asks for what follows its last row. It stands on a line of the listing.
type resumption struct {
	line  int
	said  string
	query func(last stampedRow) source.Query
}

func newerThan(last stampedRow) source.Query { return source.Query{NewerThan: last.stamp} }

func atOrAfter(last stampedRow) source.Query { return source.Query{Since: last.stamp} }

func afterPair(last stampedRow) source.Query {
	return source.Query{Since: last.stamp, From: last.row + 1}
}

func drawGroup(c *lab.Canvas) {
	w := newWhiteboard(openBoard(source.Terms{StampMin: c.Knob("_group_rows", 1, 4, 4)}), source.ByStamp, 5, lab.M("loop.by_stamp"))
	by := resumption{3, "loop.newer_than", newerThan}
	if repair(c, "group", "group") {
		by = resumption{4, "loop.at_or_after", atOrAfter}
	}
	w.followStamps(by)
	w.play(c, "group", "group")
}

func drawStuck(c *lab.Canvas) {
	w := newWhiteboard(openBoard(source.Terms{StampMin: 4}), source.ByStamp, c.Knob("_stuck_size", 3, 6, 4), lab.M("loop.by_stamp"))
	by := resumption{3, "loop.at_or_after", atOrAfter}
	if repair(c, "stuck", "stuck") {
		by = resumption{4, "loop.after_pair", afterPair}
	}
	w.followStamps(by)
	w.play(c, "stuck", "stuck")
}

func (w *whiteboard) followStamps(by resumption) {
	const keep, short, advance, done = 5, 6, 7, 8
	w.start()
	var ask source.Query
	for {
		page := w.get(by.line, ask)
		w.keep(keep, w.upsert, page)
		if len(page.Rows) < w.size {
			w.note(short, "loop.takes_short")
			w.done(done)
			return
		}
		last := stampedRow{page.Rows[w.size-1], page.Stamps[w.size-1]}
		next := by.query(last)
		w.note(advance, by.said, "minute", minute(last.stamp), "name", rowName(last.row))
		if next == ask {
			w.stop(by.line)
			return
		}
		ask = next
	}
}

func drawLate(c *lab.Canvas) {
	const get, keep, sleep, fromNewest, fromEarlier, done = 3, 4, 5, 6, 7, 8
	const lagMin = 3
	repaired := repair(c, "late", "late")
	w := newWhiteboard(openBoard(source.Terms{LagMin: lagMin}), source.ByStamp, boardRows, lab.M("loop.with_late"))
	w.start()
	var ask source.Query
	for {
		w.keep(keep, w.upsert, w.get(get, ask))
		w.frame.Asked = 0
		if !w.session.NextSync() {
			break
		}
		ask.Since = w.watermark
		line := fromNewest
		if repaired {
			ask.Since -= lagMin * source.MinuteMs
			line = fromEarlier
		}
		w.frame.Title = lab.M("loop.by_stamp")
		w.note(sleep, "loop.sleeps")
		w.note(line, "loop.at_or_after", "minute", minute(ask.Since))
	}
	w.done(done)
	w.play(c, "late", "late")
}

func drawExpiry(c *lab.Canvas) {
	w := newWhiteboard(openBoard(source.Terms{StallEvery: c.Knob("_expiry_every", 1, 3, 1)}), source.ByID, 4, lab.M("loop.by_id"))
	w.retry(repair(c, "expiry", "retry"))
	w.play(c, "expiry", "expiry")
}

func drawLost(c *lab.Canvas) {
	w := newWhiteboard(openBoard(source.Terms{LoseEvery: c.Knob("_lost_every", 2, 4, 2)}), source.ByID, 4, lab.M("loop.by_id"))
	w.retry(repair(c, "lost", "retry"))
	w.play(c, "lost", "lost")
}

func (w *whiteboard) retry(fromLastID bool) {
	const get, again, afresh, keep, follow, done = 3, 5, 6, 7, 8, 9
	w.start()
	var ask source.Query
	for retried := false; ; {
		page := w.get(get, ask)
		switch {
		case page.Status == source.OK:
			w.keep(keep, w.append, page)
			ask = w.follow(follow, page)
			if ask.Cursor.None() {
				w.done(done)
				return
			}
		case fromLastID:
			ask = w.afterLast(afresh)
		case retried && page.Status == source.Gone:
			w.stop(again)
			return
		default:
			w.note(again, "loop.again")
			retried = true
		}
	}
}
