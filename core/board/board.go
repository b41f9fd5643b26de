// Package board draws a handful of rows as on a whiteboard: the API's list above, a page cut out of it, and the copy
// below. Rows keep their names from frame to frame, so they slide when the list moves and fly down when they are kept.
package board

import (
	"strconv"

	"recount/core/lab"
)

// MostTiles is how many rows fit on a phone.
const MostTiles = 12

// Tile is one row.
type Tile struct {
	// Name is a letter or two, and Note a short value under it, such as the sort key.
	Name, Note string
	// Hidden rows exist, but the API does not show them.
	Hidden bool
	// Excused rows are not missed if they never come.
	Excused bool
}

// Frame is one moment of a crawl.
type Frame struct {
	// Title says how the list is ordered.
	Title lab.Msg
	List  []Tile
	// Unnumbered leaves out the places, for a loop that does not count them.
	Unnumbered bool
	// The page covers the places from From up to To, where it asked for those up to Asked. With Asked at 0 there is none.
	From, To, Asked int
	// Page labels it. Refused makes it a reply with no rows.
	Page    lab.Msg
	Refused bool
	// Copy is what has been kept, in order, and Ends its length after each page.
	Copy []Tile
	Ends []int
	// Done marks the rows that never came.
	Done bool
	// Line is the line of code that has just run, and Said what it did.
	Line int
	Said lab.Msg
}

// Count returns the names of the listed rows that the copy lacks, and of those that it has again.
func (f Frame) Count() (missed, repeated lab.List) {
	copies := f.copies()
	for _, tile := range f.List {
		switch {
		case copies[tile.Name] == 0 && !tile.Excused:
			missed = append(missed, tile.Name)
		case copies[tile.Name] > 1:
			repeated = append(repeated, tile.Name)
		}
	}
	return missed, repeated
}

func (f Frame) copies() map[string]int {
	copies := map[string]int{}
	for _, tile := range f.Copy {
		copies[tile.Name]++
	}
	return copies
}

// The heights of the board's parts.
const (
	listTop    = 42
	tileHeight = 40
	pageLabel  = listTop + tileHeight + 20
	copyTitle  = pageLabel + 28
	copyTop    = copyTitle + 12
	height     = copyTop + tileHeight + 24
)

// Play draws the frame that the stepper with that name has reached, the last at first, and marks its line of the code.
func Play(c *lab.Canvas, stepper string, code *lab.Listing, frames []Frame) Frame {
	places := 0
	for _, f := range frames {
		places = max(places, len(f.List), len(f.Copy))
	}
	f := frames[c.Step(stepper, len(frames)-1, len(frames)-1)]
	b := drawing{Canvas: c, pitch: min(46, (c.Width-8)/float64(places))}
	c.Height, code.Running = height, f.Line
	b.list(f)
	b.page(f)
	b.copy(f)
	c.Say(f.Said)
	return f
}

type drawing struct {
	*lab.Canvas
	pitch float64
}

func (b drawing) left(place int) float64 { return 4 + float64(float64(place)*b.pitch) }

// tile draws a row whose shapes are named after id. If it is new in the picture, it comes from entry.
func (b drawing) tile(id string, place int, top float64, tile Tile, tone lab.Tone, style lab.Style, entry *lab.Point) {
	x, middle := b.left(place)+2, b.left(place)+b.pitch/2
	shapes := []*lab.Shape{
		b.Rect(x, top, b.pitch-4, tileHeight, tone).With(style),
		b.Text(middle, top+lift(tile), tile.Name, lab.Ink).With(lab.Middle | lab.Thick | lab.Large),
	}
	if tile.Note != "" {
		shapes = append(shapes, b.Text(middle, top+30, tile.Note, lab.Ink).With(lab.Middle))
	}
	for i, shape := range shapes {
		shape.Named(id + "." + strconv.Itoa(i)).Entry = entry
	}
}

// lift centres a name that has no note under it.
func lift(tile Tile) float64 {
	if tile.Note == "" {
		return tileHeight/2 + 1
	}
	return 14
}

func (b drawing) list(f Frame) {
	copies := f.copies()
	b.Text(0, 8, f.Title, lab.Muted)
	for place, tile := range f.List {
		tone, style := lab.Muted, lab.Outline
		switch {
		case copies[tile.Name] > 0:
			tone, style = lab.Good, lab.Soft
		case f.Done && !tile.Excused:
			tone, style = lab.Bad, lab.Soft|lab.Outline|lab.Thick
		}
		if tile.Hidden {
			style |= lab.Dashed
		}
		if !f.Unnumbered {
			b.Text(b.left(place)+b.pitch/2, listTop-14, place, lab.Muted).With(lab.Middle).Named("place" + strconv.Itoa(place))
		}
		b.tile("row"+tile.Name, place, listTop, tile, tone, style, nil)
		if tone == lab.Bad {
			b.Cross(b.left(place)+b.pitch/2, listTop+tileHeight+11, 4, lab.Bad).With(lab.Thick).Named("lost" + tile.Name)
		}
	}
}

func (b drawing) page(f Frame) {
	if f.Asked == 0 {
		return
	}
	tone, to, asked := lab.Accent, min(f.To, len(f.List)), min(f.Asked, len(f.List))
	if f.Refused {
		tone = lab.Bad
	}
	if to < asked {
		b.Rect(b.left(f.From), listTop-4, b.left(asked)-b.left(f.From), tileHeight+8, tone).With(lab.Outline | lab.Dashed).Named("asked")
	}
	if to > f.From {
		b.Rect(b.left(f.From), listTop-4, b.left(to)-b.left(f.From), tileHeight+8, tone).With(lab.Outline | lab.Thick).Named("page")
	}
	x := max(0, min(b.left(f.From), b.Width-b.TextWidth(f.Page)-8))
	b.Text(x, pageLabel, f.Page, tone).With(lab.Thick).Named("label")
}

func (b drawing) copy(f Frame) {
	b.Text(0, copyTitle, lab.M("board.copy", "n", len(f.Copy), "pages", len(f.Ends)), lab.Muted)
	from := 0
	for page, end := range f.Ends {
		left, right, y := b.left(from)+2, b.left(end)-2, float64(copyTop+tileHeight+5)
		if end > from {
			b.Path([]lab.Point{{X: left, Y: y - 3}, {X: left, Y: y}, {X: right, Y: y}, {X: right, Y: y - 3}}, lab.Accent).With(lab.Thick).Named("kept" + strconv.Itoa(page))
		}
		from = end
	}
	seen := map[string]bool{}
	for place, tile := range f.Copy {
		entry := &lab.Point{Y: listTop - copyTop}
		for listed, other := range f.List {
			if other.Name == tile.Name {
				entry.X = b.left(listed) - b.left(place)
			}
		}
		id, tone, style := "copy"+strconv.Itoa(place)+tile.Name, lab.Good, lab.Soft
		if seen[tile.Name] {
			tone, style = lab.Warn, lab.Soft|lab.Outline|lab.Thick
			b.Text(b.left(place)+b.pitch/2, copyTop+tileHeight+16, "×2", lab.Warn).With(lab.Middle | lab.Thick).Named(id + ".again")
		}
		seen[tile.Name] = true
		b.tile(id, place, copyTop, tile, tone, style, entry)
	}
}

// Conclude says what a finished crawl brought home.
func Conclude(c *lab.Canvas, f Frame) {
	if !f.Done {
		return
	}
	missed, repeated := f.Count()
	key := "board.complete"
	switch {
	case len(missed) > 0 && len(repeated) > 0:
		key = "board.swapped"
	case len(missed) > 0:
		key = "board.short"
	case len(repeated) > 0:
		key = "board.padded"
	}
	c.Conclude(lab.BadIf(key != "board.complete"), lab.M(key, "lost", missed, "twice", repeated, "kept", len(f.Copy), "listed", len(f.List)))
}
