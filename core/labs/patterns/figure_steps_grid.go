package patterns

import "recount/core/lab"

// viewport is the part of a grid that the picture shows: all of a small one, and the start's surroundings in a large one.
type viewport struct{ left, top, columns, rows, stride int }

func (in *input) viewport() viewport {
	const mostColumns, mostRows = 30, 18
	rows := len(in.items) / in.columns
	v := viewport{columns: min(in.columns, mostColumns), rows: min(rows, mostRows), stride: in.columns}
	v.left = max(0, min(in.start%in.columns-v.columns/2, in.columns-v.columns))
	v.top = max(0, min(in.start/in.columns-v.rows/2, rows-v.rows))
	return v
}

// cell returns the cell of the grid that is shown at an index.
func (v viewport) cell(index int) int {
	return (v.top+index/v.columns)*v.stride + v.left + index%v.columns
}

var gridKeys = []lab.Key{
	{Label: lab.Word("shelf"), Tone: lab.Ink, Cell: true},
	{Label: lab.Word("waiting"), Tone: lab.Warn, Cell: true},
	{Label: lab.Word("reached"), Tone: lab.Good, Cell: true},
	{Label: lab.Word("requeued"), Tone: lab.Bad, Cell: true},
}

// drawGrid shows a floor whose cells can be pressed.
func (s *scene) drawGrid() {
	v := s.viewport()
	s.drawFloor(lab.Grid{
		Pick: "_cell", Picked: s.Index("_cell", v.columns*v.rows-1, 0),
		Action: s.Choose("_tool", tools, func(tool string) any { return lab.M("tool." + tool) }),
	})
	s.Say(lab.M("grid.press"))
}

// drawFloor shows how far the search has spread, and the way back from the cell in hand. The grid says what a press does.
func (s *scene) drawFloor(grid lab.Grid) {
	parent := map[int]int{}
	distance := map[int]int{}
	queued := map[int]int{s.start: 1}
	for _, m := range s.marks() {
		parent[m.item] = m.to
		distance[m.item] = distance[m.to] + 1
		queued[m.item]++
	}
	taken := map[int]int{}
	for _, step := range s.past {
		taken[step.i]++
	}
	v := s.viewport()
	count := v.columns * v.rows
	side := min(s.Width/float64(v.columns), max(210/float64(v.rows), 14), 44)
	grid.X, grid.Y = (s.Width-float64(side*float64(v.columns)))/2, s.y
	grid.CellW, grid.CellH = side, side
	grid.Columns, grid.Tones = v.columns, make([]lab.Tone, count)
	centre := func(cell int) lab.Point {
		// A way that leaves the picture runs along its edge.
		x, y := max(0, min(cell%v.stride-v.left, v.columns-1)), max(0, min(cell/v.stride-v.top, v.rows-1))
		corner := grid.Corner(y*v.columns + x)
		return lab.Point{X: corner.X + side/2, Y: corner.Y + side/2}
	}
	end := s.now.i
	if s.done {
		end = s.goal
	}
	if queued[end] > 0 {
		way := []lab.Point{centre(end)}
		for cell := end; cell != s.start; cell = parent[cell] {
			way = append(way, centre(parent[cell]))
		}
		s.Path(way, lab.Accent).With(lab.Thick)
		s.Circle(way[0].X, way[0].Y, side/2-1, lab.Accent).With(lab.Outline | lab.Thick).Named("in_hand")
	}
	for index := range count {
		cell := v.cell(index)
		tone := lab.Faint
		state := lab.Word("free")
		switch {
		case s.items[cell] == wall:
			tone, state = lab.Ink, "shelf"
		case queued[cell] > 1:
			tone, state = lab.Bad, "requeued"
		case queued[cell] > taken[cell] && s.t.id != bruteForceID:
			tone, state = lab.Warn, "waiting"
		case queued[cell] > 0:
			tone, state = lab.Good, "reached"
		}
		grid.Tones[index] = tone
		at := centre(cell)
		s.places[cell] = area{at.X - side/2, at.Y - side/2, side, side}
		if cell == s.start || cell == s.goal {
			s.Circle(at.X, at.Y, max(7, side/2-4), lab.Accent)
			name := "G"
			if cell == s.start {
				name = "S"
			}
			s.Text(at.X, at.Y, name, lab.Ink).With(lab.Middle | lab.Thick | lab.Paper)
		} else if tone == lab.Good && side >= 22 {
			s.Circle(at.X, at.Y, 8.5, lab.Ink).With(lab.Paper)
			s.Text(at.X, at.Y, distance[cell], lab.Ink).With(lab.Middle)
		}
		if index == grid.Picked {
			grid.Label = lab.M("grid.cell", "cell", s.label(cell), "state", state)
		}
	}
	s.y = s.Legend(s.Grid(grid)+8, gridKeys...)
	if count < len(s.items) {
		s.Say(lab.M("grid.part", "shown", count, "n", s.size()))
	}
}
