package costs

import (
	"math/bits"
	"strings"
	"unicode"

	"recount/core/lab"
)

const (
	mostValues   = 100_000
	largestValue = 1e15
)

func readValues(text string) ([]int, error) {
	var values []int
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[]", r) }) {
		number, ok := lab.ParseNumber(field, false)
		// A leading zero is most likely the tail of a grouped number, such as 1,000.
		if !ok || max(number, -number) > largestValue || len(field) > 1 && field[0] == '0' {
			return nil, lab.Refuse("values", "error.value", "place", len(values)+1, "value", lab.Excerpt(field, 40))
		}
		if values = append(values, int(number)); len(values) > mostValues {
			break
		}
	}
	if len(values) == 0 || len(values) > mostValues {
		return nil, lab.Refuse("values", "error.values", "most", mostValues)
	}
	return values, nil
}

func addHeap(r *lab.Result, values []int) {
	t := r.NewTable("heap", lab.Col("offered"), lab.Col("array"), lab.Col("polled"), lab.Col("agrees"))
	h, wrong := heapOf(values), 0
	for i, stored := range append([]int(nil), h.array...) {
		polled, _ := h.poll()
		row := t.Add(lab.Number(i), values[i], stored, polled, stored == polled)
		if row.Label = i; stored != polled {
			wrong++
		}
	}
	key := "finding.heap.differs"
	if wrong == 0 {
		key = "finding.heap.lucky"
	}
	r.Find("heap", lab.BadIf(wrong > 0), lab.M(key, "wrong", wrong, "values", len(values)))
	r.Figure("heap_steps", func(c *lab.Canvas) {
		const mostDrawn = 15
		drawHeap(c, values[:min(len(values), mostDrawn)])
		if len(values) > mostDrawn {
			c.Say(lab.M("heap.first", "values", mostDrawn))
		}
	})
}

// drawHeap offers the values one a step, and then polls them.
func drawHeap(c *lab.Canvas, values []int) {
	step := c.Step("_heap", 2*len(values), len(values))
	h, moved, said := &heap{}, -1, lab.M("heap.start")
	var polled []int
	for i := range step {
		if h.swaps = 0; i < len(values) {
			moved = h.offer(values[i])
			said = lab.M("heap.offer", "value", values[i], "swaps", h.swaps, "place", moved)
			if h.swaps == 0 {
				said.Key = "heap.stays"
			}
			continue
		}
		var smallest int
		smallest, moved = h.poll()
		polled, said = append(polled, smallest), lab.M("heap.emptied", "value", smallest)
		if len(h.array) > 0 {
			said = lab.M("heap.poll", "value", smallest, "last", h.array[moved], "swaps", h.swaps, "place", moved)
		}
	}
	c.Say(said)

	tile := func(x, y, width float64, value int, tone lab.Tone) {
		box := c.Rect(x-width/2+1, y-11, width-2, 22, tone).With(lab.Soft | lab.Outline)
		if tone == lab.Warn {
			box.With(lab.Thick)
		}
		text := lab.Number(value)
		if room := int(width / 7.5); len(text) > room {
			text = lab.Excerpt(text, room-1)
		}
		c.Text(x, y, text, lab.Ink).With(lab.Middle)
	}
	node := func(at int) (x, y float64) {
		level := bits.Len(uint(at+1)) - 1
		return (float64(at+1-1<<level) + 0.5) * c.Width / float64(int(1)<<level), float64(12 + 40*level)
	}
	_, y := node(len(values) - 1)
	width := min(64, c.Width/float64(len(values)))
	for at, value := range h.array {
		tone := lab.Accent
		if at == moved {
			tone = lab.Warn
		}
		nodeX, nodeY := node(at)
		if at > 0 {
			parentX, parentY := node((at - 1) / 2)
			c.Line(parentX, parentY+11, nodeX, nodeY-11, lab.Muted)
		}
		tile(nodeX, nodeY, min(56, c.Width/8), value, tone)
		tile((float64(at)+0.5)*width, y+54, width, value, tone)
	}
	c.Text(0, y+32, lab.M("col.array"), lab.Muted)
	c.Text(0, y+82, lab.M("col.polled"), lab.Muted)
	for at := range values {
		if at < len(polled) {
			tile((float64(at)+0.5)*width, y+104, width, polled[at], lab.Good)
		} else {
			c.Rect(float64(float64(at)*width)+1, y+93, width-2, 22, lab.Faint).With(lab.Outline | lab.Dashed)
		}
	}
}
