package publish

import (
	"regexp"
	"slices"

	"recount/core/lab"
	"recount/site/locale"
	"recount/site/view"
)

// trials remembers the runs that checking has needed, since every language has the same presets.
type trials map[trialKey]*trial

type trialKey struct{ lab, params string }

type trial struct {
	result *lab.Result
	err    error
	// offers is by view state.
	offers map[string]map[string]offer
}

func (all trials) trial(ch *chapter, params lab.Params) *trial {
	key := trialKey{ch.Lab.ID, spell(params)}
	if all[key] == nil {
		t := &trial{result: ch.defaults, offers: map[string]map[string]offer{}}
		if len(params) > 0 {
			t.result, t.err = ch.Lab.Compute(params)
		}
		all[key] = t
	}
	return all[key]
}

func spell(params lab.Params) string {
	if len(params) == 0 {
		return ""
	}
	return Quote(params)
}

func (all trials) run(ch *chapter, params lab.Params) (*lab.Result, error) {
	t := all.trial(ch, params)
	return t.result, t.err
}

// offers returns the view state that a reader can set in the figures, in a state that runs.
func (all trials) offers(ch *chapter, state State) map[string]offer {
	t := all.trial(ch, state.Params)
	key := spell(state.View)
	if t.offers[key] == nil {
		t.offers[key] = offersOf(pageOf(t.result, state.View))
	}
	return t.offers[key]
}

func pageOf(r *lab.Result, state lab.Params) *view.Page {
	return &view.Page{Locale: locale.For(locale.Languages[0], r.Values.Lab), Result: r, View: state, Width: view.DefaultWidth}
}

// offer is the values that one name of view state takes: some options, or any position.
type offer struct {
	options   []string
	positions bool
}

var position = regexp.MustCompile(`^(\d+(-\d+)?|` + lab.LastStep + `)$`)

func (o offer) admits(value string) bool {
	return slices.Contains(o.options, value) || o.positions && position.MatchString(value)
}

func offersOf(page *view.Page) map[string]offer {
	offers := map[string]offer{}
	add := func(name, option string, positions bool) {
		if name == "" || name[0] != '_' {
			return
		}
		o := offers[name]
		o.positions = o.positions || positions
		if option != "" && !slices.Contains(o.options, option) {
			o.options = append(o.options, option)
		}
		offers[name] = o
	}
	press := func(b lab.Button) {
		for name, value := range b.Set {
			add(name, value, position.MatchString(value))
		}
	}
	for _, figure := range page.Result.Figures {
		c := page.Canvas()
		figure.Draw(c)
		for _, chooser := range c.Choosers {
			for _, option := range chooser.Options {
				add(chooser.Name, option, false)
			}
		}
		if c.Steps != nil {
			add(c.Steps.Name, "", true)
		}
		for _, grid := range c.Grids {
			add(grid.Pick, "", true)
		}
		for _, button := range c.Buttons {
			press(button)
		}
		for _, shape := range c.Shapes {
			if shape.Press != nil {
				press(*shape.Press)
			}
		}
	}
	return offers
}
