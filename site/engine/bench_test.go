package engine

import (
	"testing"

	"recount/core"
	"recount/core/lab"
	"recount/site/protocol"
)

// BenchmarkEdit is the engine's share of an edit: a run at a new seed, and the HTML of the first screen.
func BenchmarkEdit(b *testing.B) {
	for _, l := range core.Labs {
		b.Run(l.ID, func(b *testing.B) {
			result, _ := l.Compute(nil)
			server := newServer()
			edit := request(l.ID, "en", protocol.Render{Slots: []string{"controls", "error", "front", "figure:" + result.Figures[0].ID}})
			server.Handle(edit)
			edit.Strings = nil
			b.ReportAllocs()
			for seed := 1; b.Loop(); seed++ {
				edit.State = []Pair{{Name: "seed", Value: lab.Number(seed)}}
				server.Handle(edit)
			}
		})
	}
}
