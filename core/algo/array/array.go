// Package array is a list that grows.
package array

// An Array has room for a fixed number of items. An append that finds it full allocates a larger one and copies
// every item across. How much larger decides whether n appends cost about n copies or about n².
type Array[T any] struct {
	slots []T
	used  int
	grow  Growth
}

// A Growth returns the capacity that follows a full one.
type Growth func(capacity int) int

// ByHalf is the rule of Java's ArrayList.
func ByHalf(capacity int) int { return capacity + max(1, capacity/2) }

// Double stays under two copies per append.
func Double(capacity int) int { return max(1, 2*capacity) }

// ByConstant adds the same number of slots, at least 1, every time. That makes the copying quadratic.
func ByConstant(slots int) Growth {
	return func(capacity int) int { return capacity + slots }
}

// New returns an empty array with room for some items.
func New[T any](capacity int, grow Growth) *Array[T] {
	return &Array[T]{slots: make([]T, capacity), grow: grow}
}

// Append adds an item at the end.
func (a *Array[T]) Append(item T) {
	if a.used == len(a.slots) {
		larger := make([]T, a.grow(len(a.slots)))
		copy(larger, a.slots)
		a.slots = larger
	}
	a.slots[a.used] = item
	a.used++
}

// At returns the item at an index below Len.
func (a *Array[T]) At(index int) T { return a.slots[:a.used][index] }

// Len is the number of items.
func (a *Array[T]) Len() int { return a.used }

// Cap is the number of items that fit before the next copy.
func (a *Array[T]) Cap() int { return len(a.slots) }
