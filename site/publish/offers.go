package publish

import (
	"regexp"
	"slices"

	"recount/core/lab"
	"recount/site/view"
)

// offer is the values that one name of view state takes: some options, or any position.
type offer struct {
	options   []string
	positions bool
}

var position = regexp.MustCompile(`^(\d+(-\d+)?|` + lab.LastStep + `)$`)

func (o offer) admits(value string) bool {
	return slices.Contains(o.options, value) || o.positions && position.MatchString(value)
}

// offersOf returns, by name, the view state that a reader can set in a page's figures.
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
		for _, knob := range c.Knobs {
			add(knob.Name, "", true)
		}
		for _, toggle := range c.Switches {
			add(toggle.Name, "0", false)
			add(toggle.Name, "1", false)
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
