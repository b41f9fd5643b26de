package pattern

// Cell is a place on a grid.
type Cell struct{ Row, Column int }

// ShortestPath returns the fewest moves from one free cell of a grid to another, by breadth-first search.
// A move goes right, down, left or up, and never onto a wall.
//
// A queue hands cells back in the order in which they were found, so the search spreads in rings of equal distance,
// and first meets the goal by a shortest way. Marking a cell as it enters the queue lets it enter only once: O(cells).
func ShortestPath(walls [][]bool, start, goal Cell) (moves int, found bool) {
	distance := map[Cell]int{start: 0} // a cell is marked once it has a distance
	queue := []Cell{start}
	for len(queue) > 0 {
		cell := queue[0]
		queue = queue[1:]
		if cell == goal {
			return distance[cell], true
		}
		for _, move := range []Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			next := Cell{cell.Row + move.Row, cell.Column + move.Column}
			_, marked := distance[next]
			if !marked && isFree(walls, next) {
				distance[next] = distance[cell] + 1
				queue = append(queue, next)
			}
		}
	}
	return 0, false
}

func isFree(walls [][]bool, cell Cell) bool {
	if cell.Row < 0 || cell.Row >= len(walls) {
		return false
	}
	row := walls[cell.Row]
	return cell.Column >= 0 && cell.Column < len(row) && !row[cell.Column]
}
