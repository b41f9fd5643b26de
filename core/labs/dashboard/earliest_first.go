package dashboard

// earliestFirst is a binary heap of times, of a fixed size. Every view of every night goes through two of these,
// so it does without the calls through an interface that container/heap makes.
type earliestFirst []float64

// replace puts a time in the place of the earliest.
func (h earliestFirst) replace(ms float64) {
	at := 0
	for child := 1; child < len(h); child = 2*at + 1 {
		if child+1 < len(h) && h[child+1] < h[child] {
			child++
		}
		if ms <= h[child] {
			break
		}
		h[at] = h[child]
		at = child
	}
	h[at] = ms
}
