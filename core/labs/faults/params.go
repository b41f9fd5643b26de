package faults

import (
	"recount/core/lab"
	"recount/core/source"
)

// setting declares an advanced whole number. A table of them makes far less code in the engine than a chain of calls each.
type setting struct {
	name                 string
	initial, least, most int64
	sliderMin, sliderMax float64
	unit                 string
}

func (s *setting) declare() lab.Param {
	p := lab.Whole(s.name, s.initial, s.least, s.most)
	p.SliderMin, p.SliderMax, p.Logarithmic, p.Unit, p.Advanced = s.sliderMin, s.sliderMax, s.sliderMax > 100, s.unit, true
	return p
}

// settings are each fault's strength, in the order of source.Faults, and then the size of the open period.
// A third of all rows may change, a millisecond apart; the bounds on rows keep that within one minute of stamps.
var settings = [...]setting{
	{"lag", 30, 1, 100_000, 1, 600, "min"},
	{"page_cap", 40, 1, 100_000, 1, 1000, "rows"},
	{"levels", 321, 1, 100_000, 1, 10_000, ""},
	{"stamp_step", 120, 1, 100_000, 1, 1440, "min"},
	{"churn", 3, 0, 10_000, 0, 30, "rows"},
	{"window_rows", 1000, 1, 1_000_000, 10, 10_000, "rows"},
	{"history_rows", 477, 0, 50_000, 0, 5000, "rows"},
	{"void_pct", 7, 0, 90, 0, 50, "pct"},
	{"quota", 12, 1, 1_000_000, 1, 100, "requests"},
	{"stall_every", 15, 1, 1_000_000, 1, 100, "requests"},
	{"lose_every", 9, 1, 1_000_000, 2, 100, "requests"},
	{"total_off_pct", -10, -99, 1000, -50, 50, "pct"},
	{"open_rows", 1400, 1, 100_000, 1, 10_000, "rows"},
}

// Strength names the parameter that sets the strength of source.Faults[fault].
func Strength(fault int) string { return settings[fault].name }

// SourceParams declares what the source holds and how it misbehaves, with these faults on by default.
func SourceParams(faults string) []lab.Param {
	params := make([]lab.Param, 2+len(settings))
	params[0], params[1] = lab.Seed(4711), lab.Choices("faults", faults, source.Faults...)
	for i := range settings {
		params[2+i] = settings[i].declare()
	}
	return params
}

// NewData generates the readings for values that include SourceParams.
func NewData(v lab.Values) *source.Data {
	return source.New(source.Config{
		Seed: uint32(v.Int("seed")), OpenRows: v.Int("open_rows"), HistoryRows: v.Int("history_rows"), Levels: v.Int("levels"),
	})
}

// Terms switches faults on together, each at the strength that the values give it.
func Terms(v lab.Values, faults []string) source.Terms {
	t := source.Terms{LookAhead: true}
	// Ties and scope are on or off. Their strengths are in the data.
	var ties, scope int
	fields := [...]*int{
		&t.LagMin, &t.PageCap, &ties, &t.StampMin, &t.Churn, &t.WindowRows, &scope, &t.VoidPct, &t.Quota,
		&t.StallEvery, &t.LoseEvery, &t.TotalOffPct,
	}
	for i, id := range source.Faults {
		for _, on := range faults {
			if on == id {
				*fields[i] = v.Int(Strength(i))
			}
		}
	}
	if t.Ties = ties > 0; scope > 0 {
		t.Scope = source.OpenScope
	}
	return t
}

// Open starts a source from SourceParams, with the listed faults acting together. By default it has none.
func Open(params lab.Params) (*source.API, error) {
	v, err := (&lab.Lab{ID: "source", Params: SourceParams("")}).Check(params)
	if err != nil {
		return nil, err
	}
	return source.NewAPI(NewData(v).Open(Terms(v, v.List("faults")))), nil
}
