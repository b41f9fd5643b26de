package sorting

// Insertion sorts as one does a hand of cards: each item moves back past those that are greater. Shuffled items
// cost about n²/4 comparisons, and sorted ones only n. Equal items keep their order.
func Insertion[T any](items []T, less func(a, b T) bool) {
	for at, item := range items {
		for at > 0 && less(item, items[at-1]) {
			items[at] = items[at-1]
			at--
		}
		items[at] = item
	}
}
