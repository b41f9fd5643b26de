package intervals

import (
	"recount/core/cells"
	"recount/core/lab"
	"recount/core/random"
	"recount/core/records"
)

// A period is two day numbers, as written.
type period struct{ start, end int32 }

// A problem is some periods, and what their ends mean.
type problem struct {
	given, sorted []period
	// reach is how far past its written end a period lasts: 1 if the end day is included, and 0 if not.
	reach int32
	// sortCost is the comparisons that sorting took.
	sortCost int
}

func newProblem(given []period, reach int32) problem {
	p := problem{given: given, sorted: append([]period(nil), given...), reach: reach}
	p.sortCost = sortByStart(p.sorted)
	return p
}

func reachOf(v lab.Values) int32 {
	if v.Text("ends") == "inclusive" {
		return 1
	}
	return 0
}

type model struct {
	problem
	// note says where the periods came from.
	note    lab.Msg
	reading *lab.Reading
	// mergers have each finished one algorithm. The first is right.
	mergers [len(algorithms)]*merger
	// byEnd holds each period's end, in order, in the start field.
	byEnd []period
	peak  peak
	// edgeLucky says that the sweep with the wrong edge finds the same peak.
	edgeLucky bool
	// oneYear says that dates can go without their year.
	oneYear bool
}

func newModel(v lab.Values) (*model, error) {
	m := &model{note: lab.M("finding.generated", "count", v.Int("count"))}
	var given []period
	if records.Given(v.Text("periods")) {
		rows, err := records.Periods.Read(v.Changed())
		if err != nil {
			return nil, err
		}
		given, m.reading = make([]period, 0, len(rows.Values)), rows.Reading
		for i, start := range rows.Values {
			if start < rows.Ends[i]+int64(reachOf(v)) {
				given = append(given, period{int32(start), int32(rows.Ends[i])})
			}
		}
		if empty := len(rows.Values) - len(given); empty > 0 {
			m.reading.Rows, m.reading.LeftOut = len(given), m.reading.LeftOut+empty
			m.reading.Facts = append(m.reading.Facts, lab.M("read.empty", "rows", empty))
		}
		m.note = m.reading.Note()
	} else {
		given = generate(random.New(v.Int("seed"), 0), v.Int("count"), v.Int("days"), v.Int("longest"))
	}
	m.problem = newProblem(given, reachOf(v))
	for i := range m.mergers {
		m.mergers[i] = m.merge(algorithm(i))
	}
	from, to := m.span(m.merged())
	first, _, _ := cells.Civil(int64(from))
	last, _, _ := cells.Civil(int64(to))
	m.oneYear = first == last
	return m, nil
}

var firstDay = int32(cells.Day(2026, 11, 1))

// generate draws periods that start within some days. Each ends after it starts, so none is empty under either rule.
func generate(dice *random.Rand, count, days, longest int) []period {
	periods := make([]period, count)
	for i := range periods {
		start := firstDay + int32(dice.Intn(days))
		periods[i] = period{start, start + int32(dice.Between(1, longest))}
	}
	return periods
}

func (m *model) merged() []period { return m.mergers[right].done }

// span returns the first day of some periods, and the day after their last.
func (p *problem) span(periods []period) (from, to int32) {
	if len(periods) == 0 {
		return firstDay, firstDay + 1
	}
	from = periods[0].start
	for _, q := range periods {
		from, to = min(from, q.start), max(to, q.end+p.reach)
	}
	return from, to
}

// without calls visit with each stretch of days that a covers and b does not. Both are in order, with no overlaps.
func (p *problem) without(a, b []period, visit func(from, to int32)) {
	for _, q := range a {
		for from, to := q.start, q.end+p.reach; from < to; {
			for len(b) > 0 && b[0].end+p.reach <= from {
				b = b[1:]
			}
			if len(b) == 0 || b[0].start >= to {
				visit(from, to)
				break
			}
			if b[0].start > from {
				visit(from, b[0].start)
			}
			from = b[0].end + p.reach
		}
	}
}

// daysWithout counts the days that a covers and b does not.
func (p *problem) daysWithout(a, b []period) (days int) {
	p.without(a, b, func(from, to int32) { days += int(to - from) })
	return days
}

func iso(day int32) string { return cells.ISO(int64(day)) }

func (m *model) date(number int32) lab.Msg { return spell(number, !m.oneYear) }

func spell(number int32, withYear bool) lab.Msg {
	year, month, day := cells.Civil(int64(number))
	return lab.M(lab.Either(withYear, "date.full", "date.short"), "day", lab.Number(day), "month", monthName(month), "year", lab.Number(year))
}

func monthName(month int) lab.Msg { return lab.M("month." + lab.Number(month)) }

// dates always ends with the year, so that a period can be typed back in as it is shown.
func (m *model) dates(p period) lab.Msg {
	return lab.M("date.period", "start", m.date(p.start), "end", spell(p.end, true))
}
