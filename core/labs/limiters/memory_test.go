package limiters

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/algo/limiter"
)

func TestEvictionAfterAPeriodChangesNoAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		visits, r := someTraffic(t, 3)
		kept := visits.play(limiter.NewTokenBucket(r), r.Period, true)
		evicted := visits.play(&evicting{TokenBucket: limiter.NewTokenBucket(r), idle: r.Period}, r.Period, true)
		assert.Equal(t, kept, evicted)
		for i, held := range visits.census(r.Period) {
			now := visits.first + i*visits.censusGap()
			want := 0
			for user := range visits.users() {
				want += min(1, within(visits.of(user), now-r.Period+1, now+1))
			}
			require.Equal(t, want, held)
		}
	})
}
