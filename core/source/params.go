package source

import (
	"slices"
	"strings"

	"recount/core/lab"
)

// Params declares what the source holds and how it misbehaves, with these faults on by default.
func Params(faults ...string) []lab.Param {
	params := []lab.Param{lab.Seed(4711), lab.Choices("faults", strings.Join(faults, ","), FaultIDs()...)}
	for _, fault := range Faults {
		params = append(params, fault.Strength.Folded())
	}
	// A third of all rows may change, a millisecond apart; the bounds on rows keep that within one minute of stamps.
	return append(params, lab.Whole("open_rows", 1400, 1, 100_000).Slider(1, 10_000).Log().In("rows").Folded())
}

// ConfigOf says what the source holds at values that include Params.
func ConfigOf(v lab.Values) Config {
	return Config{Seed: uint32(v.Int("seed")), OpenRows: v.Int("open_rows"), HistoryRows: v.Int("history_rows"), Levels: v.Int("levels")}
}

// TermsOf switches faults on together, each at the strength that the values give it.
func TermsOf(v lab.Values, faults ...string) Terms {
	terms := Terms{LookAhead: true}
	for _, fault := range Faults {
		if slices.Contains(faults, string(fault.ID)) {
			fault.switchOn(&terms, v.Int(fault.Strength.Name))
		}
	}
	return terms
}

// Open starts a source from Params, with the listed faults acting together. By default it has none.
func Open(params lab.Params) (*API, error) {
	declared := lab.Lab{ID: "source", Params: Params()}
	v, err := declared.Check(params)
	if err != nil {
		return nil, err
	}
	return NewAPI(New(ConfigOf(v)).Open(TermsOf(v, v.List("faults")...))), nil
}
