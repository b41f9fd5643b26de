package hashing

import (
	"slices"

	"recount/core/lab"
)

// lanes gives each node a column and each of the dozen a row, along which it slides.
type lanes struct {
	*lab.Canvas
	columns int
}

const lanesLeft, lanesTop, laneHeight = 66, 44, 18

func (l lanes) x(node int) float64 { return lanesLeft + float64(l.pitch()*(float64(node)+0.5)) }

func (l lanes) pitch() float64 { return (l.Width - lanesLeft) / float64(l.columns) }

func laneY(key int) float64 { return float64(lanesTop + laneHeight*key + laneHeight/2) }

// drawColumns draws the nodes that are present, each with its place in their list if that has a name.
func (l lanes) drawColumns(present []int, placeName string) {
	l.Height = laneY(dozen)
	l.Text(0, 11, lab.M("lanes.node"), lab.Muted)
	if placeName != "" {
		l.Text(0, 32, lab.M(placeName), lab.Muted)
	}
	for node := range l.columns {
		column := l.Rect(l.x(node)-l.pitch()/2+2, lanesTop-2, l.pitch()-4, float64(dozen*laneHeight+4), lab.Faint).With(lab.Outline)
		place := slices.Index(present, node)
		if place < 0 {
			column.With(lab.Dashed)
			continue
		}
		drawNode(l.Canvas, "node", lab.Point{X: l.x(node), Y: 11}, node)
		if placeName != "" {
			l.Text(l.x(node), 32, place, lab.Ink).With(lab.Middle).Named("place" + lab.Number(place))
		}
	}
}

// drawHashes writes each key's short hash at the start of its row, and picks one out.
func (l lanes) drawHashes(picked int) {
	for key := range dozen {
		hash := l.Text(0, laneY(key), lab.M("lanes.hash", "hash", shortHash(key)), lab.Muted)
		if key == picked {
			hash.With(lab.Thick).Tone = lab.Accent
		}
	}
}

// drawShift draws the first few keys where a shift takes them, with an arrow from where they were. The rest have yet to go.
func (l lanes) drawShift(s shift, done int) {
	for key, name := range dozenNames {
		from, to := lab.Point{X: l.x(s.from[key]), Y: laneY(key)}, lab.Point{X: l.x(s.to[key]), Y: laneY(key)}
		if key >= done {
			drawChip(l.Canvas, key, from, name, lab.Muted)
			continue
		}
		if from != to {
			tip := to.X - chipWidth/2 - 2
			if to.X < from.X {
				tip = to.X + chipWidth/2 + 2
			}
			l.Circle(from.X, from.Y, 3, s.tone(key)).Named("left" + name)
			l.Line(from.X, from.Y, tip, to.Y, s.tone(key)).With(lab.Arrow).Named("trail" + name)
		}
		drawChip(l.Canvas, key, to, name, s.tone(key))
	}
}

// drawFates explains the colours of a shift.
func drawFates(c *lab.Canvas, y float64) {
	c.Legend(y, lab.Key{Label: lab.M("legend.stayed"), Tone: lab.Good, Style: lab.Soft},
		lab.Key{Label: lab.M("legend.had_to"), Tone: lab.Warn, Style: lab.Soft | lab.Outline},
		lab.Key{Label: lab.M("legend.needless"), Tone: lab.Bad, Style: lab.Soft | lab.Outline})
}
