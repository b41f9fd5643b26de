package limiters

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"recount/core/random"
)

func TestGuardedRacesAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 60)
		r := race{workers: size.Draw(t, "workers"), requests: size.Draw(t, "requests"), capacity: size.Draw(t, "capacity")}
		for r.guard = range unshared + 1 {
			allowed, steps := r.run(random.New(size.Draw(t, "seed"), 0))
			assert.Equal(t, r.requests, allowed+steps[refuses])
			switch r.guard {
			case unguarded:
				assert.GreaterOrEqual(t, allowed, min(r.requests, r.capacity))
			case unshared:
				assert.Equal(t, min(r.requests, r.capacity*r.workers), allowed)
			default:
				assert.Equal(t, min(r.requests, r.capacity), allowed)
			}
		}
	})
}
