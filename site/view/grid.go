package view

import (
	"html"
	"strconv"

	"recount/core/lab"
)

// grid writes one path for each tone, made of runs of equal cells, and then rules the gaps between cells over them.
func (p *Page) grid(m *markup, grid lab.Grid) {
	var areas, signs [len(toneNames)]markup
	// A grid has thousands of cells and few different numbers, so each is written once.
	lefts := make([]markup, grid.Columns+1)
	for column := range lefts {
		lefts[column].number(grid.X + float64(float64(column)*grid.CellW))
	}
	var top, down markup
	down.add("v", grid.CellH, "H")
	shapes := signShapes(grid)
	for cell := 0; cell < len(grid.Tones); {
		tone := grid.Tones[cell]
		column := cell % grid.Columns
		run := 1
		if column == 0 {
			top = top[:0]
			top.add(" ", grid.Corner(cell).Y)
		}
		for cell+run < len(grid.Tones) && column+run < grid.Columns && grid.Tones[cell+run] == tone {
			run++
		}
		areas[tone].join("M", lefts[column], top)
		areas[tone].join("H", lefts[column+run], down, lefts[column])
		for i := 0; i < run && shapes[tone] != nil; i++ {
			signs[tone].join("M", lefts[column+i], top, shapes[tone])
		}
		cell += run
	}
	for tone, area := range areas {
		if len(area) > 0 {
			m.add(`<path class="cells `, toneNames[tone], `" d="`, string(area), `"/>`)
		}
		if len(signs[tone]) > 0 {
			m.add(`<path class="signs `, toneNames[tone], `" d="`, string(signs[tone]), `"/>`)
		}
	}
	if len(grid.Tones) > 1 {
		gaps(m, grid)
	}
	if grid.Pick != "" && len(grid.Tones) > 0 {
		p.picker(m, grid)
	}
}

// join appends a path command and pieces that are already written.
func (m *markup) join(command string, pieces ...markup) {
	*m = append(*m, command...)
	for _, piece := range pieces {
		*m = append(*m, piece...)
	}
}

// signShapes returns each tone's sign, drawn from the corner of its cell.
func signShapes(grid lab.Grid) (shapes [len(toneNames)]markup) {
	x := grid.CellW / 2
	y := grid.CellH / 2
	r := min(grid.CellW, grid.CellH) / 4
	shapes[lab.Bad].add("m", x-r, " ", y-r, "l", r+r, " ", r+r, "m", -r-r, " 0l", r+r, " ", -r-r)
	shapes[lab.Warn].add("m", x, " ", y, "h.1")
	shapes[lab.Muted].add("m", x-r, " ", y, "h", r+r)
	return shapes
}

func gaps(m *markup, grid lab.Grid) {
	m.add(`<path class="gaps" d="`)
	for column := 1; column < grid.Columns; column++ {
		m.to('M', grid.Corner(column).X, grid.Y)
		m.to('l', 0, grid.Height())
	}
	for cell := grid.Columns; cell < len(grid.Tones); cell += grid.Columns {
		m.to('M', grid.X, grid.Corner(cell).Y)
		m.to('l', float64(grid.Columns)*grid.CellW, 0)
	}
	m.add(`"/>`)
}

// picker outlines the picked cell, and covers the grid with the one control that pointer and keyboard use.
func (p *Page) picker(m *markup, grid lab.Grid) {
	corner := grid.Corner(grid.Picked)
	label := html.EscapeString(p.Text(grid.Label))
	m.add(`<rect class="ink outline thick" x="`, corner.X-1, `" y="`, corner.Y-1, `" width="`, grid.CellW+2, `" height="`, grid.CellH+2, `" rx="2"/>`)
	m.add(`<rect class="picker" x="`, grid.X, `" y="`, grid.Y, `" width="`, float64(grid.Columns)*grid.CellW, `" height="`, grid.Height(),
		`" tabindex="0" role="slider" aria-label="`, html.EscapeString(p.T("grid.keys")), `" aria-valuetext="`, label,
		`" aria-valuemin="0" aria-valuemax="`, strconv.Itoa(len(grid.Tones)-1), `" aria-valuenow="`, strconv.Itoa(grid.Picked),
		`" data-pick="`, grid.Pick, `" data-columns="`, strconv.Itoa(grid.Columns), `"`)
	if grid.Bin > 1 {
		m.add(` data-bin="`, strconv.Itoa(grid.Bin), `"`)
	}
	if grid.Action != "" {
		m.add(` data-cell-act="`, html.EscapeString(grid.Action), `"`)
	}
	m.add("/>")
}
