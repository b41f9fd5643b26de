package caches

import (
	"testing"

	"pgregory.net/rapid"
)

func TestEveryPolicyHitsWhatItShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, v := someWorkload(t)
		capacity := v.Int("capacity")
		frames := playFrames(rapid.SampledFrom(policyNames).Draw(t, "policy"), w, capacity, 150)
		for i, key := range w.keys[:150] {
			before, after := frames[i], frames[i+1]
			if after.hit != (before.find(key) != nil) || after.find(key) == nil || len(after.held) > capacity {
				t.Fatalf("request %d: %v, then %v", i, before, after)
			}
		}
	})
}
