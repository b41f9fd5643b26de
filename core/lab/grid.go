package lab

// Grid is many equal cells, filled line by line. It is cheap to draw, and is one stop for the keyboard, with the
// arrow keys moving inside it. Shapes are painted over grids.
//
// Bad cells carry a cross, Warn cells a dot and Muted cells a dash. Good and Faint cells are pale.
type Grid struct {
	X, Y, CellW, CellH float64
	Columns            int
	Tones              []Tone
	// Bin, above 1, is how many items share a cell. Pick then receives the first and last of them, as "138-140".
	Bin int

	// Pick, if set, is the view state that receives the index of the cell under the pointer or the keyboard.
	Pick string
	// Picked is the cell to outline.
	Picked int
	// Label names the picked cell for a screen reader.
	Label Msg
	// Action, if set, is sent to Lab.Act with ":" and the index when a cell is pressed.
	Action string
}

// Height is the height of all its lines.
func (g Grid) Height() float64 { return float64((len(g.Tones)+g.Columns-1)/g.Columns) * g.CellH }

// Corner returns the top left corner of a cell.
func (g Grid) Corner(cell int) Point {
	return Point{g.X + float64(float64(cell%g.Columns)*g.CellW), g.Y + float64(float64(cell/g.Columns)*g.CellH)}
}

// Grid draws a grid, and returns the height below it.
func (c *Canvas) Grid(g Grid) float64 {
	c.Grids = append(c.Grids, g)
	return g.Y + g.Height()
}
