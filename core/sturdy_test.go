package core_test

import (
	"io"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/random"
	"recount/site/export"
	"recount/site/locale"
	"recount/site/view"
)

func assertWhole(t *testing.T, text string, context any) {
	if _, rest, missing := strings.Cut(text, locale.Missing); missing {
		assert.Fail(t, "no string or placeholder for "+lab.Excerpt(rest, 60), "%v", context)
	}
}

// assertShows renders all of a result, in English on a wide screen and in Turkish on a phone.
func assertShows(t *testing.T, r *lab.Result, state lab.Params) {
	for lang, width := range map[string]float64{"en": view.DefaultWidth, "tr": 314} {
		loc := locale.For(lang, r.Values.Lab)
		page := &view.Page{Locale: loc, Result: r, View: state, Width: width}
		text := page.Slot("controls") + page.Slot("body")
		for _, finding := range r.Findings {
			text += loc.Text(finding.Msg)
		}
		for _, dataset := range r.Datasets {
			text += loc.T("dataset." + dataset.ID)
		}
		assertWhole(t, text, r.Values.Changed())
	}
	require.NoError(t, export.Write(io.Discard, locale.For("en", r.Values.Lab), r, "json", ""))
	for _, table := range r.Tables {
		ids := map[string]bool{}
		for _, row := range table.Rows {
			ids[row.ID] = true
		}
		assert.Len(t, ids, len(table.Rows), "table %s repeats a row id at %v", table.ID, r.Values.Changed())
	}
}

// randomView picks a state for every chooser, stepper, grid and pressable shape that the figures offer.
func randomView(r *lab.Result, dice *random.Rand) lab.Params {
	state := lab.Params{}
	for _, figure := range r.Figures {
		c, _ := labtest.Draw(r, figure.ID, state)
		for _, chooser := range c.Choosers {
			state[chooser.Name] = chooser.Options[dice.Intn(len(chooser.Options))]
		}
		if presses := labtest.Presses(c); presses != nil {
			maps.Copy(state, presses[dice.Intn(len(presses))])
		}
		for _, knob := range c.Knobs {
			state[knob.Name] = lab.Number(dice.Between(knob.Least, knob.Most))
		}
		for _, box := range c.Switches {
			state[box.Name] = lab.Number(dice.Intn(2))
		}
		if c.Steps != nil {
			state[c.Steps.Name] = lab.Number([]int{0, 1, dice.Intn(c.Steps.Last + 1), 1 << 40}[dice.Intn(4)])
		}
		for _, grid := range c.Grids {
			if grid.Pick != "" {
				state[grid.Pick] = lab.Number(dice.Intn(len(grid.Tones)*max(1, grid.Bin) + 1))
			}
		}
	}
	return state
}

func TestRandomParametersGiveAResultOrAMessage(t *testing.T) {
	eachLab(t, func(t *testing.T, l *lab.Lab) {
		const cases = 24
		refused := 0
		for i := range cases {
			dice := random.New(i, 2)
			params := labtest.RandomParams(l, dice)
			r, err := l.Compute(params)
			if err != nil {
				refused++
				assert.NotNil(t, l.Param(lab.Blames(err)), "%v: the refusal names no parameter", params)
				assertWhole(t, locale.For("en", l).Error(err)+locale.For("tr", l).Error(err), params)
				continue
			}
			assertShows(t, r, randomView(r, dice))
		}
		assert.Less(t, refused, cases/2)
	})
}

func TestEveryLabHasTheSameShape(t *testing.T) {
	eachLab(t, func(t *testing.T, l *lab.Lab) {
		r := labtest.Run(t, l, nil)
		assert.Empty(t, r.Values.Changed(), "a default is not written as a link would write it")
		assert.True(t, r.Finding("headline").Front)
		assert.NotEmpty(t, l.Large)
		_, err := l.Check(l.Large)
		require.NoError(t, err)
		for _, figure := range r.Figures {
			_, said := labtest.Draw(r, figure.ID, nil)
			assert.NotEmpty(t, said, "figure %s has no text equivalent", figure.ID)
		}
		for _, dataset := range r.Datasets {
			rows := 0
			dataset.Rows(func(cells ...any) {
				if rows++; len(cells) != len(dataset.Columns) {
					require.Len(t, cells, len(dataset.Columns))
				}
			})
			assert.Positive(t, rows, dataset.ID)
		}
		loc := locale.For("en", l)
		text := loc.T("lab.name") + loc.T("lab.question") + loc.T("lab.summary")
		for _, p := range l.Params {
			text += loc.Meaning(&p)
		}
		assertWhole(t, text, l.ID)
	})
}
