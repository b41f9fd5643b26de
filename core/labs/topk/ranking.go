package topk

import (
	"strings"

	"recount/core/lab"
)

// A ranking says whether one product goes before another.
type ranking = func(a, b entry) bool

// ranking puts the larger total first, and of equal totals the smaller id. It counts its comparisons.
func (o *idOrder) ranking(comparisons *int) ranking {
	return func(a, b entry) bool {
		*comparisons++
		if a.total != b.total {
			return a.total > b.total
		}
		return o.smaller(a.product, b.product)
	}
}

// An idOrder compares ids as numbers if all are numbers, so that 9 comes before 10, and otherwise as text.
type idOrder struct {
	names   []string
	numeric bool
	// keys settle most comparisons without a look at the names: the number, or six bytes from where names begin to differ.
	keys []float64
}

func newIDOrder(names []string) idOrder {
	o := idOrder{names: names, numeric: true, keys: make([]float64, len(names))}
	for i := 0; i < len(names) && o.numeric; i++ {
		o.keys[i], o.numeric = lab.ParseNumber(names[i], true)
		o.numeric = o.numeric && !strings.ContainsAny(names[i], "eE") // 12E3 is a stock code
	}
	if o.numeric {
		return o
	}
	shared := names[0][:min(len(names[0]), 200)]
	for _, name := range names {
		for !strings.HasPrefix(name, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	for i, name := range names {
		prefix := 0
		for at := len(shared); at < len(shared)+6; at++ {
			prefix <<= 8
			if at < len(name) {
				prefix |= int(name[at])
			}
		}
		o.keys[i] = float64(prefix)
	}
	return o
}

func (o *idOrder) smaller(a, b int32) bool {
	if o.keys[a] != o.keys[b] {
		return o.keys[a] < o.keys[b]
	}
	first, second := o.names[a], o.names[b]
	if o.numeric { // too long for a float to tell apart
		if x, y := strings.TrimLeft(first, "+-0"), strings.TrimLeft(second, "+-0"); x != y {
			return (len(x) < len(y) || len(x) == len(y) && x < y) != (o.keys[a] < 0)
		}
	}
	return first < second
}
