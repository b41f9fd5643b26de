package patterns

// gridPath traces pattern.ShortestPath, with the cells numbered row by row. An operation is one look at a cell.
var gridPath = problem{
	id: "grid_path", field: "grid", most: mostItems,
	solve: spread(takeOldest), bruteForce: scanEveryRing,
	mistakes: []mistake{
		{"marks_on_dequeue", spreadMarkingLate},
		{"uses_a_stack", spread(takeNewest)},
	},
	generate: someShelves, read: readGrid, draw: (*scene).drawGrid,
}

func spread(take func(waiting []int) (cell int, rest []int)) solver {
	return func(in *input, t *trace) answer {
		marked := make([]bool, len(in.items))
		distance := make([]int, len(in.items))
		marked[in.start] = true
		waiting := []int{in.start}
		for len(waiting) > 0 {
			cell, rest := take(waiting)
			if cell == in.goal {
				return goalReached(t, cell, distance[cell])
			}
			waiting = rest
			for _, next := range in.neighbours(cell, t) {
				if next != blocked && !marked[next] {
					marked[next] = true
					distance[next] = distance[cell] + 1
					waiting = append(waiting, next)
					t.mark(next, cell)
				}
			}
			t.step(routine("grid.take"), cell, cell, distance[cell], len(waiting)-len(rest))
		}
		return plain(none)
	}
}

func takeOldest(waiting []int) (int, []int) { return waiting[0], waiting[1:] }

// takeNewest makes the queue a stack.
func takeNewest(waiting []int) (int, []int) {
	last := len(waiting) - 1
	return waiting[last], waiting[:last]
}

// spreadMarkingLate marks a cell only as it leaves the queue, so until then every neighbour adds it again.
func spreadMarkingLate(in *input, t *trace) answer {
	marked := make([]bool, len(in.items))
	distance := make([]int, len(in.items))
	waiting := []int{in.start}
	for len(waiting) > 0 {
		cell, rest := takeOldest(waiting)
		if cell == in.goal {
			return goalReached(t, cell, distance[cell])
		}
		waiting = rest
		happened := routine("grid.take")
		if marked[cell] {
			happened = fault("grid.again")
		}
		marked[cell] = true
		for _, next := range in.neighbours(cell, t) {
			if next == blocked || marked[next] {
				continue
			}
			if distance[next] > 0 {
				t.repeats++
			}
			distance[next] = distance[cell] + 1
			waiting = append(waiting, next)
			t.mark(next, cell)
		}
		t.step(happened, cell, cell, distance[cell], len(waiting)-len(rest))
	}
	return plain(none)
}

func goalReached(t *trace, goal, distance int) answer {
	t.step(progress("grid.goal"), goal, goal, distance, 0)
	return plain(distance)
}

// scanEveryRing has no queue, so it searches the whole grid for the cells at each distance.
func scanEveryRing(in *input, t *trace) answer {
	ring := make([]int, len(in.items)) // one more than the distance; zero until it is known
	ring[in.start] = 1
	for current := 1; ring[in.goal] == 0; current++ {
		t.count(len(ring))
		found := 0
		for cell := range ring {
			if ring[cell] != current {
				continue
			}
			for _, next := range in.neighbours(cell, t) {
				if next != blocked && ring[next] == 0 {
					ring[next] = current + 1
					found++
					t.mark(next, cell)
				}
			}
		}
		t.step(routine("grid.scan"), nowhere, nowhere, current, found)
		if found == 0 {
			return plain(none)
		}
	}
	return plain(ring[in.goal] - 1)
}

// blocked stands for a neighbour that is a wall, or lies past the edge.
const blocked = -1

// neighbours returns the cells to the right, below, to the left and above.
func (in *input) neighbours(cell int, t *trace) [4]int {
	t.count(4)
	around := [4]int{cell + 1, cell + in.columns, cell - 1, cell - in.columns}
	for side, next := range around {
		wraps := side%2 == 0 && next/in.columns != cell/in.columns
		if wraps || next < 0 || next >= len(in.items) || in.items[next] == wall {
			around[side] = blocked
		}
	}
	return around
}
