package dashboard

import "recount/core/lab"

// addMidnight reports the night under each policy: as it is, and with a first refresh that fails.
func (m *model) addMidnight(r *lab.Result) {
	recomputes, stale := lab.Col("recomputes"), lab.Col("stale_views").Alarming()
	costs := r.NewTable("policies", recomputes, lab.Col("db_seconds").Decimals(2), lab.Col("p99_ms").Decimals(1), lab.Col("queued_views"), stale)
	failures := r.NewTable("failure", recomputes, lab.Col("hidden_views"), stale, lab.Col("fresh_s").Decimals(2), lab.Col("recovers"))
	for _, p := range policies {
		failed := m.night.simulate(p, true, nil)
		o := failed
		if !m.refreshFails() {
			o = m.night.simulate(p, false, nil)
		}
		costs.Add(p.id, o.recomputes, o.dbSeconds(), o.p99Ms(), o.queued, o.stale)
		var freshS any
		if failed.freshMs != never && p.id != "no_cache" {
			freshS = failed.freshMs / 1000
		}
		if row := failures.Add(p.id, failed.recomputes, failed.hidden, failed.stale, freshS, !failed.stuck()); failed.stuck() {
			row.Tone = lab.Bad
		}

		switch p.id {
		case "stamp_after":
			tone, key := o.stampede()
			r.Front("stampede", tone, o.say(key))
		case "stamp_before":
			r.Find("policies", lab.Ink, o.stampedFirst())
			r.Find("failure", failed.failureTone(), m.failure(failed))
		}
	}
}

func (o *outcome) dbSeconds() float64 { return float64(o.recomputes) * o.refreshMs / 1000 }

// say fills a sentence with whichever of the night's figures it names.
func (o *outcome) say(key string) lab.Msg {
	if o.idle {
		key = "finding.idle"
	}
	return lab.M(key, "views", len(o.arrivalsMs), "pool", o.pool, "gap", o.gapMs, "recomputes", o.recomputes,
		"seconds", lab.F(o.dbSeconds(), 1), "queued", o.queued, "stale", o.stale, "hidden", o.hidden)
}

func (o *outcome) stampede() (lab.Tone, string) {
	switch {
	case o.overlapped:
		return lab.Bad, lab.Either(o.queued > 0, "finding.stampede", "finding.stampede.no_queue")
	case o.queued > 0:
		return lab.Ink, "finding.no_stampede.queue"
	}
	return lab.Ink, "finding.no_stampede"
}

// failureTone is never Good: stamping first has no way to recover but luck.
func (o *outcome) failureTone() lab.Tone {
	switch {
	case o.idle:
		return lab.Ink
	case o.stuck():
		return lab.Bad
	}
	return lab.Warn
}

func (o *outcome) stampedFirst() lab.Msg {
	if o.recomputes > 1 {
		return o.say("finding.stamp.gap")
	}
	return o.say("finding.stamp.one")
}

func (m *model) failure(o *outcome) lab.Msg {
	switch {
	case !o.stuck():
		return o.say("finding.failure.rescued")
	case m.cached[counters] && m.inUseYesterday != m.inUseToday:
		return lab.M("finding.failure.counters", "shown", m.inUseYesterday, "truth", m.inUseToday)
	}
	return o.say("finding.failure.stuck")
}
