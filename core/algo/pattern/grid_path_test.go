package pattern

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

// distances shortens every free cell's way through its neighbours, for as many rounds as a way can be long.
func distances(free []Cell, start Cell) map[Cell]int {
	distance := map[Cell]int{start: 0}
	for range free {
		for _, cell := range free {
			row, column := cell.Row, cell.Column
			for _, neighbour := range []Cell{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}} {
				before, reached := distance[neighbour]
				best, known := distance[cell]
				if reached && (!known || before+1 < best) {
					distance[cell] = before + 1
				}
			}
		}
	}
	return distance
}

func TestShortestPathCannotBeShortened(t *testing.T) {
	rows := rapid.SliceOfN(rapid.SampledFrom([]bool{false, false, true}), 1, 6)
	rapid.Check(t, func(t *rapid.T) {
		walls := rapid.SliceOfN(rows, 1, 6).Draw(t, "walls")
		walls[0][0] = false
		var free []Cell
		for row := range walls {
			for column, wall := range walls[row] {
				if !wall {
					free = append(free, Cell{row, column})
				}
			}
		}
		start := rapid.SampledFrom(free).Draw(t, "start")
		distance := distances(free, start)
		for _, goal := range free {
			want, reached := distance[goal]
			moves, found := ShortestPath(walls, start, goal)
			assert.Equal(t, reached, found)
			assert.Equal(t, want, moves)
		}
	})
}
