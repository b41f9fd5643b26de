package pattern

// TwoSum returns the positions i < j of two values that add up to a target, by a hash map.
//
// Each value needs one partner: the target minus itself. Ask the map whether that partner has gone by, and only then
// put the value in, so that it cannot meet itself. O(n) time on average, for O(n) memory.
func TwoSum(values []int, target int) (i, j int, found bool) {
	positions := map[int]int{}
	for position, value := range values {
		partner, seen := positions[target-value]
		if seen {
			return partner, position, true
		}
		positions[value] = position
	}
	return 0, 0, false
}
