package limiters

import (
	"sync"

	"recount/core/lab"
	"recount/core/records"
)

// The random streams.
const (
	raceStream = iota
	crowdStream
	firstUserStream
)

// maxTrialLimit bounds the limit in the side experiments that make their own traffic. Their findings state it.
const maxTrialLimit = 100

type model struct {
	rule
	values  lab.Values
	traffic *traffic
	// own says that the traffic is the learner's, and read what was read of it.
	own      bool
	read     *lab.Reading
	outcomes []*outcome
	// directory is the traffic's, worked out when a picture first needs it.
	directory func() []int
}

func newModel(v lab.Values) (*model, error) {
	m := &model{rule: rule{limit: v.Int("limit"), period: nanos(v.Float("period"))}, values: v, own: records.Given(v.Text("arrivals"))}
	if work := v.Int("threads") * v.Int("race_requests"); work > maxRaceWork {
		return nil, lab.Refuse("race_requests", "error.race", "work", work, "most", maxRaceWork)
	}
	var err error
	if m.own {
		var arrivals *records.Rows
		arrivals, err = records.Arrivals.Read(v.Changed())
		if err == nil {
			m.traffic, m.read = trafficOf(arrivals), arrivals.Reading
		}
	} else {
		m.traffic, err = generate(v, m.rule)
	}
	if err != nil {
		return nil, err
	}
	m.directory = sync.OnceValue(m.traffic.directory)
	for _, l := range algorithms() {
		m.outcomes = append(m.outcomes, m.traffic.play(l, m.rule, false))
	}
	return m, nil
}

func (m *model) addAlgorithms(r *lab.Result) {
	t := r.NewTable("algorithms", lab.Col("allowed"), lab.Col("rejected"), lab.Col("worst_window"),
		lab.Col("over_limit").Alarming(), lab.Col("longest_delay_s").Decimals(m.digits()))
	loosest := byWindow
	for i, o := range m.outcomes {
		t.Add(algorithmIDs[i], o.allowed, o.rejected, o.worst, max(0, o.worst-m.limit), seconds(o.longestDelay))
		if o.worst > m.outcomes[loosest].worst {
			loosest = i
		}
	}
	window, queue, worst := m.outcomes[byWindow], m.outcomes[byQueue], m.outcomes[loosest].worst
	facts := []any{
		"limit", m.limit, "period", seconds(m.period), "window", window.worst, "bucket", m.outcomes[byBucket].worst, "worst", worst,
		"log", m.outcomes[byLog].worst, "queue", queue.worst, "delay", lab.F(seconds(queue.longestDelay), m.digits()), "loosest", lab.RowLabel(algorithmIDs[loosest]),
		"requests", len(m.traffic.times), "users", m.traffic.users(), "refused", m.outcomes[byBucket].rejected,
	}
	if m.own {
		facts = append(facts, "read", m.read.Note())
	}
	headline := "finding.headline.kept"
	switch {
	case max(window.worst, m.outcomes[byBucket].worst) > m.limit:
		headline = "finding.headline.over"
	case worst > m.limit:
		headline = "finding.headline.other"
	}
	r.Front("headline", lab.BadIf(worst > m.limit), lab.M(headline, facts...))
	r.Front("read", lab.Muted, lab.M(lab.Either(m.own, "finding.read.own", "finding.read.generated"), facts...))
	r.Find("algorithms", lab.Ink, lab.M("finding.algorithms", facts...))
}

func (m *model) addDatasets(r *lab.Result) {
	t := m.traffic
	each := func(visit func(i int, user string)) {
		for user := range t.users() {
			name := t.name(user)
			for i := t.bounds[user]; i < t.bounds[user+1]; i++ {
				visit(i, name)
			}
		}
	}
	r.Dataset("requests", []string{"time", "user"}, func(emit func(...any)) {
		each(func(i int, user string) { emit(exactCell(t.times[i]), user) })
	})
	r.Dataset("answers", []string{"algorithm", "time", "user", "admitted", "wait_s"}, func(emit func(...any)) {
		for a, l := range algorithms() {
			o := t.play(l, m.rule, true)
			each(func(i int, user string) {
				emit(algorithmIDs[a], exactCell(t.times[i]), user, o.admitted[i], exactCell(o.waits[i]))
			})
		}
	})
}
