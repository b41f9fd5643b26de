package faults

import (
	"math"
	"slices"

	"recount/core/lab"
	"recount/core/source"
)

const (
	bandHeight = 56
	// leastMark keeps one row in sight, however many share its column.
	leastMark = 8
	// awaited is the tone of a row that has not come yet.
	awaited = lab.Faint
)

// drawBand lays rows side by side, a few to a column. Each column is filled from below by its share of missed rows, or
// of rows that have not come, and from above by its share of repeated ones.
func drawBand(c *lab.Canvas, y float64, fates []lab.Tone, pageSize int) {
	perColumn := rowsPerColumn(len(fates), pageSize)
	edge := func(row int) float64 { return math.Round(c.Width * float64(row) / float64(len(fates))) }
	c.Rect(0, y, c.Width, bandHeight, source.Once).With(lab.Soft)
	for _, tone := range []lab.Tone{awaited, source.Missed, source.Repeated} {
		base, direction := y+bandHeight, -1.0
		if tone == source.Repeated {
			base, direction = y, 1
		}
		var outline []lab.Point
		level, row := base, 0
		turnTo := func(next float64) {
			if next != level {
				outline = append(outline, lab.Point{X: edge(row), Y: level}, lab.Point{X: edge(row), Y: next})
			}
			level = next
		}
		for column := range slices.Chunk(fates, perColumn) {
			turnTo(base + float64(direction*markHeight(column, tone)))
			row += len(column)
		}
		turnTo(base)
		if outline != nil {
			c.Polygon(outline, tone)
		}
	}
}

// rowsPerColumn keeps columns in step with pages where it can, so that a loss on every page looks the same on each.
// A phone gets as many columns as a wide screen: with fewer, one would hold a whole page, and its gap would not show.
func rowsPerColumn(rows, pageSize int) int {
	const mostColumns = 190
	least := max(1, (rows+mostColumns-1)/mostColumns)
	for count := least; count <= 3*least; count++ {
		if pageSize%count == 0 || count%pageSize == 0 {
			return count
		}
	}
	return least
}

func markHeight(column []lab.Tone, tone lab.Tone) float64 {
	count := 0
	for _, fate := range column {
		if fate == tone {
			count++
		}
	}
	if count == 0 {
		return 0
	}
	return max(leastMark, math.Round(bandHeight*float64(count)/float64(len(column))))
}
