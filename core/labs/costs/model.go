package costs

import (
	"math"

	"recount/core/lab"
)

// The random streams.
const (
	keyStream = iota
	selectStream
	sortStream
)

type model struct {
	lab.Values
	// arrays is by growth rule, maps by hash, and medians by selection.
	arrays  map[string]history
	maps    map[string]census
	medians map[string]medianRuns
	// changed is how many of the good map's keys change. The searches are with keys that can, and that cannot.
	changed            int
	mutable, immutable search
	// offered are the heap's values as given, stored as in its array, and polled as they come out.
	offered, stored, polled []int
	// measured has each routine's counts, from the most values down.
	measured [][]lab.Point
}

func newModel(v lab.Values) (*model, error) {
	offered, err := readValues(v.Text("values"))
	if err != nil {
		return nil, err
	}
	m := &model{Values: v, offered: offered, arrays: map[string]history{}, maps: map[string]census{}, medians: map[string]medianRuns{}}
	m.stored, m.polled = throughHeap(offered)
	items := v.Int("items")
	for _, rule := range growthRules {
		m.arrays[rule] = appendAll(items, v.Int("first_capacity"), growthOf(rule, v.Int("increment")))
	}
	m.changed = int(math.Round(float64(items) * v.Float("changed") / 100))
	for _, hash := range hashNames {
		set := filled(v, hash, v.Float("load_factor"), items)
		m.maps[hash] = takeCensus(set)
		if hash == "good" {
			// Under an immutable key the change is to the value, of which the map knows nothing.
			m.immutable = searchAll(set)
			changeKeys(set, m.changed)
			m.mutable = searchAll(set)
		}
	}
	for _, id := range selections {
		m.medians[id] = runMedians(id, v.Int("compared"), v.Int("seed"))
	}
	for _, routine := range routines {
		m.measured = append(m.measured, measure(routine.run, v.Int("compared"), v.Int("seed")))
	}
	return m, nil
}

func per(count, items int) float64 { return float64(count) / float64(items) }
