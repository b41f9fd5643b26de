package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core"
	"recount/core/lab"
	"recount/site/locale"
	"recount/site/protocol"
	"recount/site/view"
)

// shownIn returns the text of the field that has an attribute.
func shownIn(html, attribute string) string {
	_, rest, _ := strings.Cut(html, attribute)
	_, rest, _ = strings.Cut(rest, ` value="`)
	value, _, _ := strings.Cut(rest, `"`)
	return value
}

func TestTypedNumbersAreReadInTheirLanguageAndLinksAreNot(t *testing.T) {
	for given, want := range map[string]string{
		"threshold=tr:1.500": "threshold=1500",
		"threshold=en:1.500": "threshold=1.5",
		"threshold=1.500":    "threshold=1.5",
		"threshold=tr:1,125": "threshold=1.125",
		"open_rows=en:2,400": "open_rows=2400",
		"_sweep_by=threshold&_sweep_range=tr:0,5..1.500:0,125": "_sweep_by=threshold&_sweep_range=0.5..1500%3A0.125",
	} {
		for _, lang := range locale.Languages {
			assert.Equal(t, want, renderIn(t, lang, "collect", given).hash(), given)
		}
	}
	assert.Equal(t, map[string]string{"seed": "1000", "quota": ""}, render(t, "collect", "seed=tr:1.000&quota=en:12").Value.Read)
	run := send(t, newServer(), request("collect", "tr", protocol.Run{}), "seed=tr:1")
	assert.Contains(t, run.Error, "geçerli değil")
}

func TestAWrongTypedNumberIsExplainedAndKept(t *testing.T) {
	for given, want := range map[string]string{
		"quota=en:2.000":        "“2.000” could mean 2 or 2000",
		"quota=en:1.5":          "“1.5” is not allowed. Give a whole number from 1 to 1000000.",
		"quota=en:2,000,000":    "“2,000,000” reads as 2000000, which is not allowed",
		"threshold=tr:1500.000": "could mean",
		"quota=en:":             "it is empty",
	} {
		answer := render(t, "collect", given)
		name, value, _ := strings.Cut(given, "=")
		assert.Contains(t, answer.Value.Slots["error"], want, given)
		assert.Equal(t, value[len("en:"):], shownIn(answer.Value.Slots["controls"], `name="`+name+`"`))
		assert.Equal(t, answer.Value.Slots, render(t, "collect", answer.hash()).Value.Slots, "its draft opens the same page")
	}
}

func TestWhatAFieldShowsReadsBackAsItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := rapid.SampledFrom(core.Labs).Draw(t, "lab")
		loc := locale.For(rapid.SampledFrom(locale.Languages).Draw(t, "lang"), l)
		for _, p := range l.Params {
			if !p.Numeric() {
				continue
			}
			value := float64(rapid.Int64Range(int64(p.Min)+1, int64(p.Max)).Draw(t, p.Name))
			if p.Kind == lab.KindDecimal {
				value = lab.Significant(max(p.Min, value-float64(rapid.IntRange(0, 999).Draw(t, "thousandths"))/1000), 13)
			}
			page := view.Page{Locale: loc, Given: lab.Params{p.Name: lab.Number(value)}}
			plain, err := readTyped(loc, &p, shownIn(page.Slot("control:"+p.Name), `name="`+p.Name+`"`))
			require.NoError(t, err)
			require.Equal(t, lab.Number(value), plain)
		}
	})
	form := renderIn(t, "tr", "collect", "_sweep_by=threshold&_sweep_range=1.125..2:0.125").Value.Slots["sweep"]
	assert.Equal(t, "1,125..2:0,125", shownIn(form, `data-for="_sweep_range"`))
}

func TestADraftKeepsDataOutOfTheAddress(t *testing.T) {
	assert.Regexp(t, `^seed=2&_omitted=periods%3A\w+$`, render(t, "intervals", "seed=en:2&periods=secret").hash())
	assert.Equal(t, "seed=x&_omitted=periods%3Aabc", render(t, "intervals", "_omitted=periods:abc&seed=x").hash())
}

func TestABadPinLeavesTheLabWorking(t *testing.T) {
	answer := render(t, "collect", "seed=1&_pin=1&_pin.seed=x")
	assert.Contains(t, answer.Value.Slots["error"], "The pinned run cannot be computed, so no differences are shown. Seed (seed)")
	assert.Contains(t, answer.Value.Slots["error"], `data-do="unpin"`)
	assert.Equal(t, render(t, "collect", "seed=1").Value.Slots["body"], answer.Value.Slots["body"])
	assert.Equal(t, "seed=1&_pin.seed=x&_pin=1", answer.hash())
}

func TestTheHandoutStatesThePinnedRun(t *testing.T) {
	assert.Regexp(t, `Seed <b>4711</b>.*Pinned run.* · Seed <b>1</b></p>$`, render(t, "collect", "_pin=1&_pin.seed=1").Value.Slots["handout"])
	assert.NotContains(t, render(t, "collect", "seed=1").Value.Slots["handout"], "Pinned")
}

func TestEveryStepperHasAnEnd(t *testing.T) {
	for _, l := range core.Labs {
		result, err := l.Compute(nil)
		require.NoError(t, err)
		for _, figure := range result.Figures {
			page := view.Page{Locale: locale.For("en", l), Width: view.DefaultWidth}
			c := page.Canvas()
			figure.Draw(c)
			if c.Steps == nil || l.Param(c.Steps.Name) != nil { // a stepper that turns a parameter ends at its maximum
				continue
			}
			page.View = lab.Params{c.Steps.Name: lab.LastStep}
			c = page.Canvas()
			figure.Draw(c)
			assert.Equal(t, c.Steps.Last, c.Steps.At, "%s: %s", l.ID, figure.ID)
		}
	}
}
