package caches

import (
	"recount/core/lab"
	"recount/core/random"
	"recount/core/records"
)

// none stands where there is no key, or no request.
const none = -1

// workload is the keys that are asked for, in order. They are numbered from 0 as they first appear.
type workload struct {
	keys     []int32
	distinct int
	// names is nil unless the trace is the learner's.
	names []string
	// nextUse is, for each request, the next one for the same key; past the end if there is none.
	nextUse []int32
}

func newWorkload(keys []int32, names []string) *workload {
	w := &workload{keys: keys, names: names, nextUse: make([]int32, len(keys))}
	var latest []int32
	for i, key := range keys {
		if w.nextUse[i] = int32(len(keys)); int(key) == len(latest) {
			latest = append(latest, int32(i))
		} else {
			w.nextUse[latest[key]], latest[key] = int32(i), int32(i)
		}
	}
	w.distinct = len(latest)
	return w
}

// name calls generated keys A to Z, then AA and so on.
func (w *workload) name(key int32) (name string) {
	if w.names != nil && key != none {
		return w.names[key]
	}
	for ; key >= 0; key = key/26 - 1 {
		name = string('A'+key%26) + name
	}
	return name
}

// chooseWorkload also returns what was read, if the requests are the learner's.
func chooseWorkload(v lab.Values) (*workload, *lab.Reading, error) {
	if !records.Given(v.Text("trace")) {
		return generate(v, v.Int("requests"), v.Int("keys")), nil, nil
	}
	trace, err := records.Trace.Read(v.Changed())
	if err != nil {
		return nil, nil, err
	}
	return newWorkload(trace.IDs, trace.Names), trace.Reading, nil
}

// generate makes a workload in four equal phases.
func generate(v lab.Values, requests, catalogue int) *workload {
	kind, dice, zipf := v.Text("workload"), random.New(v.Int("seed"), requestStream), random.NewZipf(catalogue, v.Float("skew"))
	keys, numbers, distinct := make([]int32, requests), make([]int32, catalogue+requests), int32(0)
	for i := range keys {
		var item int
		switch {
		case kind == "loop":
			item = i % catalogue
		case kind == "scan" && 12*i/requests%3 == 1: // the middle third of each phase
			item = catalogue + i
		case kind == "shifting":
			item = (zipf.Draw(dice) + 4*i/requests*catalogue/4) % catalogue
		default:
			item = zipf.Draw(dice)
		}
		if numbers[item] == 0 {
			distinct++
			numbers[item] = distinct
		}
		keys[i] = numbers[item] - 1
	}
	return newWorkload(keys, nil)
}

// drawWrites returns, for each request, the key whose value changes just before it, or none.
// A key is written about as often, in proportion, as it is read.
func drawWrites(v lab.Values, w *workload) []int32 {
	dice, share, writes := random.New(v.Int("seed"), writeStream), v.Float("writes")/100, make([]int32, len(w.keys))
	for i := range writes {
		if writes[i] = none; dice.Float() < share {
			writes[i] = w.keys[dice.Intn(len(w.keys))]
		}
	}
	return writes
}
