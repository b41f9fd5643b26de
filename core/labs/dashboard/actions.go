package dashboard

import (
	"slices"

	"recount/core/lab"
)

// toggle answers a press on a tile.
func toggle(v lab.Values, name string) (lab.Params, error) {
	cached := chosenPlan(v)
	if t := slices.Index(tileNames[:], name); t >= 0 {
		cached[t] = !cached[t]
	}
	return cached.params(), nil
}
