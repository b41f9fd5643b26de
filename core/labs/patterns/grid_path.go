package patterns

// The shortest way across a grid, by breadth-first search.
//
// A queue hands cells back in the order in which they were found, so the search spreads in rings of equal distance,
// and first meets the goal by a shortest way. Marking a cell as it enters the queue lets it enter only once: O(cells).
// An operation is one look at a cell.
var gridPath = pattern{
	id: "grid_path", field: "grid", most: mostItems,
	solve: spread, brute: scanEveryRing, mistakes: []string{"marks_on_dequeue", "uses_a_stack"},
	generate: someShelves, read: readGrid, draw: (*scene).drawGrid,
}

func spread(in *input, t *trace) answer {
	marked, distance := make([]bool, len(in.items)), make([]int, len(in.items))
	queue := []int{in.start}
	marked[in.start] = true
	for len(queue) > 0 {
		cell := queue[0]
		if t.makes("uses_a_stack") {
			cell, queue = queue[len(queue)-1], queue[:len(queue)-1]
		} else {
			queue = queue[1:]
		}
		if cell == in.goal {
			t.step(gain, "grid.goal", cell, cell, distance[cell], 0)
			return plain(distance[cell])
		}
		tone, event := move, "grid.take"
		if t.makes("marks_on_dequeue") {
			if marked[cell] && cell != in.start {
				tone, event = slip, "grid.again"
			}
			marked[cell] = true
		}
		waiting := len(queue)
		for _, next := range in.neighbours(cell, t) {
			if next < 0 || marked[next] {
				continue
			}
			if distance[next] > 0 {
				t.repeats++
			}
			marked[next] = !t.makes("marks_on_dequeue")
			distance[next] = distance[cell] + 1
			queue = append(queue, next)
			t.mark(next, cell)
		}
		t.step(tone, event, cell, cell, distance[cell], len(queue)-waiting)
	}
	return plain(none)
}

// scanEveryRing has no queue, so it searches the whole grid for the cells at each distance.
func scanEveryRing(in *input, t *trace) answer {
	ring := make([]int, len(in.items)) // one more than the distance; zero until it is known
	ring[in.start] = 1
	for r := 1; ring[in.goal] == 0; r++ {
		t.count(len(ring))
		found := 0
		for cell := range ring {
			if ring[cell] != r {
				continue
			}
			for _, next := range in.neighbours(cell, t) {
				if next >= 0 && ring[next] == 0 {
					ring[next] = r + 1
					found++
					t.mark(next, cell)
				}
			}
		}
		if t.step(move, "grid.scan", -1, -1, r, found); found == 0 {
			return plain(none)
		}
	}
	return plain(ring[in.goal] - 1)
}

// neighbours returns the cells to the right, below, to the left and above, with -1 for a wall or the edge.
func (in *input) neighbours(cell int, t *trace) [4]int {
	t.count(4)
	around := [4]int{cell + 1, cell + in.columns, cell - 1, cell - in.columns}
	for side, next := range around {
		sideways := side%2 == 0
		if next < 0 || next >= len(in.items) || sideways && next/in.columns != cell/in.columns || in.items[next] == wall {
			around[side] = -1
		}
	}
	return around
}
