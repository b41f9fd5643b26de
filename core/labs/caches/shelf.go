package caches

import (
	"slices"

	"recount/core/lab"
)

// spelled is a workload whose keys are the letters of a text.
func spelled(letters string) *workload {
	var keys []int32
	var names []string
	for _, letter := range letters {
		name := string(letter)
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		keys = append(keys, int32(slices.Index(names, name)))
	}
	return newWorkload(keys, names)
}

// A shelf is a small cache in a scene: a tape of requests, and under it the slots that keys slide along and fall out of.
type shelf struct {
	// id names its row in a table, and its shapes.
	id string
	*workload
	slots  int
	frames []frame
}

func newShelf(policy string, w *workload, slots int) shelf {
	return shelf{policy, w, slots, playFrames(policy, w, slots, len(w.keys))}
}

func hitsIn(frames []frame) (hits int) {
	for _, f := range frames {
		if f.hit {
			hits++
		}
	}
	return hits
}

// evicted returns the key that a step pushed out, or none.
func (s shelf) evicted(step int) int32 {
	for _, h := range s.frames[step-1].held {
		if s.frames[step].find(h.key) == nil {
			return h.key
		}
	}
	return none
}

// A tape is a row of small tiles across a canvas, one for each request.
type tape struct {
	*lab.Canvas
	y     float64
	count int
}

const widestTile, tapeHeight = 60, 22

func (t tape) pitch() float64 { return min(widestTile, t.Width/float64(t.count)) }

func (t tape) middle(request int) float64 { return t.pitch() * (float64(request) + 0.5) }

// tile draws a request: solid if the cache answered it, framed if it did not, and dashed while it is still to come.
func (t tape) tile(request int, label any, tone lab.Tone, solid bool) {
	box := t.Rect(t.middle(request)-t.pitch()/2+1.5, t.y, t.pitch()-3, tapeHeight, tone)
	text := t.Text(t.middle(request), t.y+tapeHeight/2, label, tone).With(lab.Middle)
	switch {
	case solid:
		text.With(lab.Paper | lab.Thick)
	case tone == lab.Muted:
		box.With(lab.Outline | lab.Dashed)
	default:
		box.With(lab.Outline)
	}
}

// point underlines the request in hand.
func (t tape) point(request int, name string) {
	y := t.y + tapeHeight + 4
	t.Line(t.middle(request)-t.pitch()/2+2, y, t.middle(request)+t.pitch()/2-2, y, lab.Accent).With(lab.Thick).Named(name)
}

var (
	hitKey  = lab.Key{Label: lab.M("shelf.hit"), Tone: lab.Good}
	missKey = lab.Key{Label: lab.M("shelf.miss"), Tone: lab.Bad, Style: lab.Outline}
)

// draw shows the shelf after so many requests, and returns the height below it. pitch is the room for a slot.
func (s shelf) draw(c *lab.Canvas, top, pitch float64, step int) float64 {
	const height = 30
	requests := tape{c, top + 18, len(s.keys)}
	c.Text(0, top+8, lab.M("shelf.title", "name", lab.RowLabel(s.id), "so_far", hitsIn(s.frames[:step+1])), lab.Ink).With(lab.Thick)
	for i, key := range s.keys {
		f, label, tone := s.frames[i+1], s.name(key), lab.Muted
		switch {
		case f.written:
			label, tone = label+"=", lab.Accent
		case i < step:
			tone = lab.BadIf(!f.hit)
		}
		requests.tile(i, label, tone, i < step && f.hit)
	}
	y, width := top+56, min(pitch-12, 96)
	middle := func(slot int) float64 { return pitch * (float64(slot) + 0.5) }
	for slot := range s.slots {
		c.Rect(middle(slot)-width/2-3, y-3, width+6, height+6, lab.Muted).With(lab.Outline | lab.Dashed)
	}
	if step == 0 {
		return y + height + 28
	}
	requests.point(step-1, s.id+"now")
	tile := func(key int32, x float64, tone lab.Tone) *lab.Shape {
		dx, dy := requests.middle(step-1)-x, requests.y-y
		box := c.Rect(x-width/2, y, width, height, tone).With(lab.Soft).Named(s.id+"key"+s.name(key)).From(dx, dy)
		c.Text(x, y+height/2, s.name(key), lab.Ink).With(lab.Middle|lab.Large|lab.Thick).Named(s.id+"name"+s.name(key)).From(dx, dy)
		return box
	}
	note := func(x float64, text lab.Msg, tone lab.Tone, name string) {
		c.Text(max(x, c.TextWidth(text)/2), y+height+12, text, tone).With(lab.Middle).Named(s.id + name)
	}
	for slot, h := range s.frames[step].held {
		box := tile(h.key, middle(slot), lab.Series(int(h.key)))
		if h.key == s.keys[step-1] {
			box.With(lab.Outline | lab.Thick)
		}
		if h.note == "due" {
			h.n -= step
		}
		if h.note != "plain" {
			note(middle(slot), lab.M("shelf.note."+h.note, "n", h.n), lab.Muted, h.note+s.name(h.key))
		}
	}
	if gone := s.evicted(step); gone != none {
		tile(gone, middle(s.slots), lab.Faint)
		note(middle(s.slots), lab.M("shelf.out"), lab.Bad, "out")
	}
	return y + height + 28
}

// drawShelves steps through the same requests on each shelf, and returns the step.
func drawShelves(c *lab.Canvas, stepper string, shelves []shelf, keys ...lab.Key) int {
	last, slots := len(shelves[0].keys), 0
	step := c.Step(stepper, last, last)
	for _, s := range shelves {
		slots = max(slots, s.slots)
	}
	y := 0.0
	for _, s := range shelves {
		y = s.draw(c, y, min(c.Width/float64(slots+1), 140), step)
	}
	c.Legend(y, append([]lab.Key{hitKey, missKey}, keys...)...)
	return step
}
