// Package practice serves the simulated source over HTTP, so that a collector in any language can be judged by it.
// It stays out of the engine, whose download net/http would swell.
package practice

import (
	_ "embed" // for the catalogues
	"slices"

	"recount/core/lab"
	"recount/core/labs/faults"
	"recount/core/source"
)

var (
	//go:embed en.txt
	english string
	//go:embed tr.txt
	turkish string
)

// Settings declares the API's parameters and strings: those of the faults lab's source, and a few of its own.
var Settings = &lab.Lab{
	ID:      "api",
	Params:  append(faults.SourceParams(""), lab.Decimal("window", 10, 0.01, 86_400).In("s")),
	Strings: map[string]string{"en": faults.Lab.Strings["en"] + english, "tr": faults.Lab.Strings["tr"] + turkish},
}

// switchedOn returns the listed faults, and any whose strength is given, since that would otherwise do nothing.
// The strengths of ties and scope shape the data with or without their faults.
func switchedOn(v lab.Values, given lab.Params) []string {
	on := []string{}
	for i, id := range source.Faults {
		_, tuned := given[faults.Strength(i)]
		if slices.Contains(v.List("faults"), id) || tuned && id != source.Ties.ID() && id != source.NarrowScope.ID() {
			on = append(on, id)
		}
	}
	return on
}
