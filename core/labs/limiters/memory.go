package limiters

import "recount/core/lab"

// censuses is how many times the buckets in memory are counted, evenly over the traffic.
const censuses = 60

// evicting is a token bucket that is thrown away once its user has been idle for a while.
// After a whole period it would be full anyway, so a new one is just as good. Any sooner, and it is a gift.
type evicting struct {
	tokenBucket
	idle, expires int
}

func (e *evicting) admit(now int) (bool, int) {
	if now >= e.expires {
		e.start(e.rule)
	}
	e.expires = now + e.idle
	return e.tokenBucket.admit(now)
}

// census counts, at each of its times, the users who have sent a request less than idle ago.
func (t *traffic) census(idle int) (held [censuses + 1]int) {
	gap := t.censusGap()
	for user := range t.users() {
		next := 0
		for _, now := range t.of(user) {
			if t.first+next*gap < now {
				next = (now - t.first + gap - 1) / gap
			}
			for ; next <= censuses && t.first+next*gap-now < idle; next++ {
				held[next]++
			}
		}
	}
	return held
}

func (t *traffic) censusGap() int { return (t.last-t.first)/censuses + 1 }

func (m *model) addMemory(r *lab.Result) {
	const forever = 1 << 62
	policies := []string{"never", "after_period", "too_soon"}
	t := r.NewTable("memory", lab.Col("peak_entries"), lab.Col("final_entries"), lab.Col("allowed"), lab.Col("wrongly_allowed").Alarming())
	visits, trial, sound := m.traffic, m.rule, m.outcomes[byBucket]
	if !m.own {
		trial.limit = min(m.limit, maxTrialLimit)
		visits = crowd(trial, m.values.Int("visitors"), m.values.Int("seed"))
		sound = visits.play(&tokenBucket{}, trial, false)
	}
	facts := []any{"users", visits.users(), "limit", trial.limit, "censuses", censuses + 1}
	var held [3][censuses + 1]int
	for i, id := range policies {
		idle, o := []int{forever, m.period, m.period / 10}[i], sound
		if idle != forever {
			o = visits.play(&evicting{idle: idle}, trial, false)
		}
		held[i] = visits.census(idle)
		peak := 0
		for _, count := range held[i] {
			peak = max(peak, count)
		}
		extra, _ := o.against(sound)
		t.Add(id, peak, held[i][censuses], o.allowed, extra)
		facts = append(facts, id, peak, id+"_extra", extra)
	}
	r.Find("memory", lab.Ink, lab.M("finding.memory", facts...))

	r.Figure("growth", func(c *lab.Canvas) {
		gap := seconds(visits.censusGap())
		p := c.Plot(0, 150, lab.Axis{Title: lab.M("growth.time"), Max: gap * censuses},
			lab.Axis{Title: lab.M("growth.held"), Max: float64(visits.users()), Whole: true})
		keys := []lab.Key{{Label: lab.M("row.never"), Tone: lab.Bad, Line: true, Style: lab.Thick},
			{Label: lab.M("row.after_period"), Tone: lab.Good, Line: true, Style: lab.Thick | lab.Dashed}}
		for i, key := range keys {
			curve := make([]lab.Point, censuses+1)
			for at, count := range held[i] {
				curve[at] = lab.Point{X: gap * float64(at), Y: float64(count)}
			}
			p.Curve(curve, key.Tone).With(key.Style)
		}
		c.Legend(p.Below, keys...)
		c.Say(lab.M(lab.Either(m.own, "growth.own", "growth.crowd"), "users", visits.users(), "periods", crowdPeriods))
	})
}
