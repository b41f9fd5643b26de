package dashboard_test

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/dashboard"
	"recount/core/labtest"
)

const busySite = "views=2000000 rate=200 pool=8 online_ms=50 yesterday_ms=300"

var tileIDs = dashboard.Lab.Param("cached").Options

// cachedBy lists the tiles whose bits are set.
func cachedBy(set int) string {
	var names []string
	for i, name := range tileIDs {
		if set>>i&1 == 1 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ",")
}

// someFigures draws whole numbers, so that the tests' own arithmetic is exact.
func someFigures(t *rapid.T) lab.Params {
	params := labtest.Params("issued=50 active=5 visits=0 designs=1 window=1").With(lab.Params{
		"rate": whole(t, "rate", 1, 60), "pool": whole(t, "pool", 1, 20), "budget_ms": whole(t, "budget_ms", 0, 1000),
		"views": whole(t, "views", 1, 10_000_000), "cached": cachedBy(rapid.IntRange(0, 63).Draw(t, "cached")),
	})
	for _, tile := range tileIDs {
		params[tile+"_ms"] = whole(t, tile, 0, 600)
	}
	return params
}

// trial is a plan, judged from the parameters alone.
type trial struct {
	tiles, pageMs      int
	overloaded, enough bool
}

func try(v lab.Values, set int) trial {
	p := trial{tiles: bits.OnesCount(uint(set))}
	for i, tile := range tileIDs {
		p.pageMs += v.Int(tile+"_ms") * (1 - set>>i&1)
	}
	askedMs, offeredMs := p.pageMs*max(v.Int("views"), 86_400*v.Int("rate")), 86_400_000*v.Int("pool")
	p.overloaded = askedMs >= offeredMs
	p.enough = p.pageMs <= v.Int("budget_ms") && 100*askedMs <= 70*offeredMs
	return p
}

func setOf(r *lab.Result, table, column string, cached any) int {
	set := 0
	for i, tile := range tileIDs {
		if cell, _ := r.Cell(table, tile, column); cell == cached {
			set |= 1 << i
		}
	}
	return set
}

func advised(r *lab.Result) int { return setOf(r, "advice", "advice", lab.Word("cache")) }

func TestTheAdviceIsTheBestOfAllPlans(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := labtest.Run(t, dashboard.Lab, someFigures(t))
		var all, enough []trial
		for set := 0; set < 64; set += 2 { // the first tile, who is online, stays live
			all = append(all, try(r.Values, set))
			if try(r.Values, set).enough {
				enough = append(enough, try(r.Values, set))
			}
		}
		best := slices.MinFunc(all, func(a, b trial) int { return slices.Compare([]int{a.pageMs, a.tiles}, []int{b.pageMs, b.tiles}) })
		if enough != nil {
			best = slices.MinFunc(enough, func(a, b trial) int { return slices.Compare([]int{a.tiles, a.pageMs}, []int{b.tiles, b.pageMs}) })
		}
		require.Zero(t, advised(r)&1)
		assert.Equal(t, best, try(r.Values, advised(r)))
		assert.Equal(t, best.pageMs, r.Int("plans", "advised", "page_ms"))
		assert.Equal(t, best.overloaded, r.Finding("remedy").Tone == lab.Bad)

		savedS := 0.0
		for i, tile := range tileIDs {
			savedS += r.Float("advice", tile, "saves_s_per_day")
			why, _ := r.Cell("advice", tile, "why")
			if live := try(r.Values, advised(r)&^(1<<i)); live.tiles < best.tiles {
				assert.False(t, live.enough, "%s need not be cached", tile)
				assert.Equal(t, live.overloaded, why == lab.Word("overloads"), tile)
			}
		}
		assert.InDelta(t, r.Float("plans", "all_live", "db_s_per_day")-r.Float("plans", "advised", "db_s_per_day"), savedS, 1e-6)
	})
}

func TestOnlyWhoIsOnlineGoesWrongInTheCache(t *testing.T) {
	wrong := map[string]bool{}
	for hour := range 25 {
		r := run(t, "issued=3000 cached="+cachedBy(63)+" hour="+lab.Number(hour))
		for _, tile := range tileIDs {
			if r.Int("tiles", tile, "off_by") != 0 {
				wrong[tile] = true
			}
		}
	}
	assert.Equal(t, map[string]bool{"online": true}, wrong)
}

func TestTheToneFollowsTheCosts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := labtest.Run(t, dashboard.Lab, someFigures(t))
		set := setOf(r, "tiles", "cached", true)
		chosen, tone := try(r.Values, set), r.Finding("headline").Tone
		assert.Equal(t, chosen.overloaded || r.Int("plans", "chosen", "wrong_tiles") > 0, tone == lab.Bad)
		assert.Equal(t, chosen.enough && set&1 == 0, tone == lab.Good || tone == lab.Ink)
	})
	const quick = "yesterday_ms=1 counters_ms=1 countries_ms=1 "
	for params, want := range map[string]lab.Tone{
		"": lab.Good, busySite: lab.Bad, "cached=designs": lab.Bad, "cached=designs rate=1": lab.Warn,
		quick + "cached=": lab.Good, quick + "cached=designs": lab.Ink, "rate=800": lab.Warn,
		"cached=online,counters,countries fail=designs":      lab.Bad,
		"online_ms=0.1 yesterday_ms=0.2 budget_ms=0.3":       lab.Good,
		"cached=online,counters,countries hour=0 fail=since": lab.Warn,
	} {
		assert.Equal(t, want, run(t, params).Finding("headline").Tone, params)
	}
}

func TestOnePressAppliesTheAdvice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		params := someFigures(t)
		before := labtest.Run(t, dashboard.Lab, params)
		c, _ := labtest.Draw(before, "page", nil)
		require.NotEmpty(t, c.Buttons[0].Set["cached"], "an empty value would restore the default")
		after := labtest.Run(t, dashboard.Lab, params.With(c.Buttons[0].Set))
		assert.Equal(t, cachedBy(advised(before)), after.Values.Text("cached"))
		assert.Contains(t, labtest.Finding(after, "remedy"), "You already do")

		peak := func(set lab.Params) float64 {
			r := labtest.Run(t, dashboard.Lab, params.With(set))
			return max(r.Float("plans", "chosen", "day_load_pct"), r.Float("plans", "chosen", "midnight_load_pct"))
		}
		require.Equal(t, peak(c.Buttons[0].Set) > 70, len(c.Buttons) == 2, "a larger pool is offered where it is needed")
		if len(c.Buttons) == 2 {
			set := c.Buttons[1].Set
			pool, _ := lab.ParseNumber(set["pool"], false)
			assert.LessOrEqual(t, peak(set), 70.0)
			assert.Greater(t, peak(set.With(lab.Params{"pool": lab.Number(pool - 1)})), 70.0, "and no larger than needed")
		}
	})
}

func TestTheSimulatedQueueBearsOutThePoolsLoad(t *testing.T) {
	p99 := func(params string) float64 {
		return run(t, busySite+" cached=yesterday,counters,countries "+params).Float("policies", "serve_stale", "p99_ms")
	}
	assert.Greater(t, p99("window=20"), 1.7*p99("window=10"), "at 125%, twice the time gives about twice the queue")
	assert.Less(t, p99("window=20 pool=15"), 100.0, "the advised pool keeps up")
}
