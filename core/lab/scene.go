package lab

import "slices"

// Scene adds the picture of one idea, for the lesson to place beside the text that tells it. controls are the parameters
// that matter to it, which it offers again. Unlike a Figure, it is in an embed only if that names it, and if it has a
// stepper it plays once when the reader reaches it.
func (r *Result) Scene(id string, draw func(*Canvas), controls ...string) {
	r.Figures = append(r.Figures, Figure{ID: id, Draw: draw, Controls: controls, Scene: true})
}

// Effect says under a basic control what it does to this run, where the first picture cannot show that.
func (r *Result) Effect(param string, tone Tone, msg Msg) {
	r.Effects = append(r.Effects, Finding{ID: param, Tone: tone, Msg: msg})
}

// Knob is a slider over a small whole number that only a picture has. Its label is the string "view.<Name>".
type Knob struct {
	Name            string
	At, Least, Most int
}

// Switch is a check box that only a picture has, such as a repair. Its label is the string "view.<Name>".
type Switch struct {
	Name string
	On   bool
}

// Listing is a few lines of code beside a picture. Of its text, a line that starts with "-" is shown only before the
// repair, and one with "+" only after it.
type Listing struct {
	Text     Msg
	Repaired bool
	// Running is the line to mark, counting all of the text's from 1, or 0.
	Running int
}

// listingWidth is the room that a Listing takes beside a picture. It holds 36 characters.
const listingWidth = 320

// Knob returns the view state name as a number from least to most, and offers a slider for it.
func (c *Canvas) Knob(name string, least, most, initial int) int {
	at := max(least, c.Index(name, most, initial))
	c.Knobs = append(c.Knobs, Knob{Name: name, At: at, Least: least, Most: most})
	return at
}

// Switch returns whether the view state name is "1", and offers a check box for it.
func (c *Canvas) Switch(name string) bool {
	on := c.View[name] == "1"
	c.Switches = append(c.Switches, Switch{Name: name, On: on})
	return on
}

// List shows code beside the picture, or above it where there is no room. It may narrow the canvas, so it comes before any drawing.
func (c *Canvas) List(text Msg, repaired bool) *Listing {
	c.Listing = &Listing{Text: text, Repaired: repaired}
	c.ListingBeside = c.Width >= 2*listingWidth
	if c.ListingBeside {
		c.Width -= listingWidth
	}
	return c.Listing
}

// Conclude gives the picture a finding of its own, where that depends on the view state.
func (c *Canvas) Conclude(tone Tone, msg Msg) { c.Conclusion = &Finding{Tone: tone, Msg: msg} }

// Said returns the sentences and the conclusion.
func (c *Canvas) Said() []Msg {
	if c.Conclusion == nil {
		return c.Sentences
	}
	return append(slices.Clone(c.Sentences), c.Conclusion.Msg)
}

// Named says which thing the shape is, so that it glides from where it was when the picture changes. A box and its
// label each need a name. Shapes without one glide only while the picture keeps the same shapes in the same order.
func (s *Shape) Named(name string) *Shape {
	s.Name = name
	return s
}

// From makes a named shape that is new in the picture fly in from that far away, rather than fade in.
func (s *Shape) From(dx, dy float64) *Shape {
	s.Entry = &Point{dx, dy}
	return s
}
