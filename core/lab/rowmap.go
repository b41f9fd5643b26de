package lab

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// RowMap lays out any number of rows as a Grid. Past what fits, each cell stands for Bin rows and shows the worst.
type RowMap struct{ Grid }

// severity ranks the tones of a RowMap: received once, picked out, not yet, passed over, repeated, missed.
var severity = [...]int{Good: 1, Accent: 2, Faint: 3, Muted: 4, Warn: 5, Bad: 6}

func damaged(row Tone) bool { return row == Warn || row == Bad }

// NewRowMap fits rows to the canvas from the height y. Where it can, it puts whole pages of pageSize on each line.
// Where rows must share cells, it says so, and draws their true proportions over the map.
func (c *Canvas) NewRowMap(y float64, rows []Tone, pageSize int) RowMap {
	const smallest, height, mostLines = 6, 270, 44
	fit := int(c.Width / (smallest - 0.5)) // pages of 50 fit on a phone
	bin := max(1, (len(rows)+fit*mostLines-1)/(fit*mostLines))
	var cells []Tone
	for sharing := range slices.Chunk(rows, bin) {
		cells = append(cells, sharing[worst(sharing)])
	}
	if bin > 1 {
		y = c.drawProportions(y, rows)
		c.Say(M(Either(NextDamaged(rows, -1) >= 0, "rowmap.overstates", "rowmap.binned"), "bin", bin))
	}
	least := max(1, (len(cells)+mostLines-1)/mostLines)
	columns := min(fit, max(least, int(math.Sqrt(float64(len(cells))*2.5))))
	paged := (least + pageSize - 1) / pageSize * pageSize
	if bin == 1 && pageSize >= 5 && paged <= fit {
		columns = paged
	}
	m := RowMap{Grid{Y: y, Columns: columns, CellW: min(c.Width/float64(columns), 64), Tones: cells, Bin: bin}}
	m.CellH = max(smallest, min(m.CellW, 28, math.Floor(height/math.Ceil(float64(len(cells))/float64(columns)))))
	return m
}

// drawProportions draws one bar of all the rows, with a part for each tone, and returns the height below it.
func (c *Canvas) drawProportions(y float64, rows []Tone) float64 {
	const height = 10
	var counts [len(severity)]int
	for _, tone := range rows {
		counts[tone]++
	}
	x := 0.0
	for _, tone := range []Tone{Bad, Warn, Muted, Accent, Good, Faint} {
		if counts[tone] == 0 {
			continue
		}
		width := c.Width * float64(counts[tone]) / float64(len(rows))
		c.Grid(Grid{X: x, Y: y, CellW: width, CellH: height, Columns: 1, Tones: []Tone{tone}})
		x += width
	}
	return y + height + 8
}

// Offer lets the reader choose a row, into the view state name, and outlines the cell of the one that is chosen.
func (m *RowMap) Offer(name string, row int, label Msg) {
	m.Pick = name
	m.Picked = row / m.Bin
	m.Label = label
}

// ChosenRow returns the row that the view state name chooses, which is the same at every width: "46" is that row, and
// "138-140" the worst of those. Without a choice, or where the rows no longer reach it, it is the first damaged row.
func (c *Canvas) ChosenRow(name string, rows []Tone) int {
	from, to, several := strings.Cut(c.View[name], "-")
	first, err := strconv.Atoi(from)
	if err != nil || first >= len(rows) {
		return max(0, NextDamaged(rows, -1))
	}
	last, err := strconv.Atoi(to)
	if !several || err != nil || last < first {
		return first
	}
	return first + worst(rows[first:min(last, len(rows)-1)+1])
}

// NextDamaged returns the next row, going round, that is missed or repeated, or -1.
func NextDamaged(rows []Tone, after int) int {
	ahead := slices.IndexFunc(rows[after+1:], damaged)
	if ahead >= 0 {
		return after + 1 + ahead
	}
	return slices.IndexFunc(rows[:after+1], damaged)
}

// worst returns the index of the first row that fared worst.
func worst(rows []Tone) int {
	at := 0
	for i, tone := range rows {
		if severity[tone] > severity[rows[at]] {
			at = i
		}
	}
	return at
}
