package limiters

import (
	"recount/core/lab"
	"recount/core/random"
)

// maxRaceWork bounds threads × requests, since every thread may stall at every request.
const maxRaceWork = 50_000_000

// threadGuards name the first guards.
var threadGuards = []string{"unlocked", "lock", "cas"}

func (m *model) raceDice() *random.Rand { return random.New(m.values.Int("seed"), raceStream) }

func (m *model) addRaces(r *lab.Result) {
	v := m.values
	threads := race{workers: v.Int("threads"), requests: v.Int("race_requests"), capacity: v.Int("race_capacity")}
	m.addRace(r, "race", threads, threadGuards, []guard{unguarded, locked, compareAndSwap})

	limit := min(m.limit, maxTrialLimit)
	pods := race{workers: v.Int("pods"), requests: botFactor * v.Int("pods") * limit, capacity: limit}
	m.addRace(r, "pods", pods, []string{"own_counters", "get_set", "atomic_script"}, []guard{unshared, unguarded, oneStep})
}

// addRace runs one burst under each guard. In the finding, each row's id stands for what it allowed.
func (m *model) addRace(r *lab.Result, id string, burst race, rows []string, guards []guard) {
	t := r.NewTable(id, lab.Col("allowed"), lab.Col("rejected"), lab.Col("over_limit").Alarming(), lab.Col("steps"))
	facts, over := []any{"workers", burst.workers, "requests", burst.requests, "capacity", burst.capacity}, false
	for i, row := range rows {
		burst.guard = guards[i]
		allowed, steps := burst.run(m.raceDice())
		t.Add(row, allowed, burst.requests-allowed, max(0, allowed-burst.capacity), steps[reads]+steps[writes]+steps[refuses]+steps[stalls])
		facts, over = append(facts, row, allowed), over || allowed > burst.capacity
	}
	r.Find(id, lab.BadIf(over), lab.M("finding."+id, facts...))
}

// drawInterleaving follows a race that is small enough to read. Time runs down, and each thread has a column.
func (m *model) drawInterleaving(c *lab.Canvas) {
	const line = 22
	small := race{workers: 3, requests: 6, capacity: 3}
	chosen := c.Choose("_guard", threadGuards, lab.RowLabel)
	for threadGuards[small.guard] != chosen {
		small.guard++
	}
	width, y, given := c.Width/float64(small.workers), 0.0, 0
	for worker := range small.workers {
		c.Text((float64(worker)+0.5)*width, 8, lab.M("race.thread", "n", worker+1), lab.Ink).With(lab.Middle | lab.Thick)
	}
	small.watch = func(worker int, did step, tokens int) {
		key, tone := "race.reads", lab.Accent
		switch did {
		case writes:
			given++
			key, tone = lab.Either(given > small.capacity, "race.writes_over", "race.writes"), lab.BadIf(given > small.capacity)
		case refuses:
			key, tone = "race.refuses", lab.Muted
		case stalls:
			key, tone = "race.stalls."+chosen, lab.Warn
		}
		y += line
		c.Rect(float64(worker)*width+2, y, width-4, line-3, tone).With(lab.Soft)
		c.Text((float64(worker)+0.5)*width, y+9, lab.M(key, "tokens", tokens), lab.Ink).With(lab.Middle)
	}
	allowed, _ := small.run(m.raceDice())
	c.Say(lab.M("race.say", "requests", small.requests, "capacity", small.capacity, "through", allowed))
}
