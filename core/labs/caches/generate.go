package caches

import (
	"recount/core/lab"
	"recount/core/random"
)

// The random streams.
const (
	requestStream = iota
	writeStream
	podStream
)

// generate makes a workload in four equal phases.
func generate(v lab.Values, requests, catalogue int) *workload {
	kind := v.Text("workload")
	dice := random.New(v.Int("seed"), requestStream)
	zipf := random.NewZipf(catalogue, v.Float("skew"))
	keys := make([]int32, requests)
	// Items are numbered from 1 as they first appear; 0 is one that has not appeared yet.
	numbers := make([]int32, catalogue+requests)
	var distinct int32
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
	dice := random.New(v.Int("seed"), writeStream)
	share := v.Float("writes") / 100
	writes := make([]int32, len(w.keys))
	for i := range writes {
		writes[i] = none
		if dice.Float() < share {
			writes[i] = w.keys[dice.Intn(len(w.keys))]
		}
	}
	return writes
}
