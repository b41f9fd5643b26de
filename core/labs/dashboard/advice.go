package dashboard

import (
	"cmp"
	"math"
	"slices"

	"recount/core/lab"
)

// A cache is one more thing that can go wrong at midnight, so the advice is the fewest tiles that need one. A plan is
// good enough if every tile stays right, a view keeps within its budget, and the pool has room to spare. Tiles are
// cached from the slowest down until that holds: no other plan with as few cached tiles leaves less to ask live.

const (
	secondsPerDay = 24 * 60 * 60
	// roomyPct is the most of the pool that live queries should take. Views come at random, so queues form before it is full.
	roomyPct = 70
)

// changes reports whether a tile's value moves between one midnight and the next, so that a cache would make it wrong.
func (t tile) changes() bool { return t == online }

// verdict is how a plan stands up to the traffic, from best to worst.
type verdict int

const (
	sound verdict = iota
	slow
	crowded
	overloaded
)

// settled drops the noise of binary fractions, so that 0.1 ms and 0.2 ms are within a budget of 0.3.
func settled(value float64) float64 { return lab.Significant(value, 12) }

// pageMs is the time of a plan's live queries.
func (m *model) pageMs(cached plan) float64 {
	pageMs, _ := m.split(cached)
	return settled(pageMs)
}

// dayRate is the day's average in views a second, and peakRate the higher of that and midnight's.
func (m *model) dayRate() float64 { return float64(m.viewsPerDay) / secondsPerDay }

func (m *model) peakRate() float64 { return max(m.dayRate(), m.midnightRate) }

// busy is how many processes the live queries keep at work. By Little's law, it is the rate times a view's length.
func (m *model) busy(cached plan, rate float64) float64 {
	return settled(rate * m.pageMs(cached) / 1000)
}

func (m *model) loadPct(cached plan, rate float64) float64 {
	return settled(100 * m.busy(cached, rate) / float64(m.night.pool))
}

// poolFor is the least pool that carries a plan with room to spare.
func (m *model) poolFor(cached plan) int {
	return int(math.Ceil(settled(m.busy(cached, m.peakRate()) * 100 / roomyPct)))
}

func (m *model) assess(cached plan) verdict {
	switch {
	case m.loadPct(cached, m.peakRate()) >= 100:
		return overloaded
	case m.poolFor(cached) > m.night.pool:
		return crowded
	case m.pageMs(cached) > m.budgetMs:
		return slow
	}
	return sound
}

// advise returns the plan to follow.
func (m *model) advise() plan { return planOf(m.cachingOrder()) }

// cachingOrder returns the tiles to cache, the slowest first. Where no plan is good enough, that is every tile that saves anything.
func (m *model) cachingOrder() []tile {
	var candidates []tile
	for t := range tiles {
		if !t.changes() && m.costMs[t] > 0 {
			candidates = append(candidates, t)
		}
	}
	slices.SortStableFunc(candidates, func(a, b tile) int { return cmp.Compare(m.costMs[b], m.costMs[a]) })
	for i := range candidates {
		if m.assess(planOf(candidates[:i])) == sound {
			return candidates[:i]
		}
	}
	return candidates
}

func planOf(cached []tile) plan {
	var p plan
	for _, t := range cached {
		p[t] = true
	}
	return p
}

// reason says why a tile is advised as it is. For a cached one, it is what would go wrong with that one alone live.
func (m *model) reason(t tile) lab.Word {
	without := m.advised
	without[t] = false
	switch {
	case t.changes():
		return "changes"
	case m.costMs[t] == 0:
		return "free"
	case !m.advised[t]:
		return "affordable"
	case m.assess(without) == overloaded:
		return "overloads"
	case m.assess(without) == crowded:
		return "crowds"
	}
	return "slow"
}

// savedSeconds is the database time that a day gains by caching so much: it runs once, and not for every view.
func (m *model) savedSeconds(ms float64) float64 { return ms * float64(m.viewsPerDay-1) / 1000 }
