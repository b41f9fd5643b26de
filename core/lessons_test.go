package core_test

import (
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labs"
	"recount/core/labtest"
	"recount/site/locale"
)

var (
	placeholder = regexp.MustCompile(`\{(\w+)[|}]`)
	placement   = regexp.MustCompile(`(?m)^::(.*)$`)
	preset      = regexp.MustCompile(`\]\(#([^)]*)\)`)
)

func found(pattern *regexp.Regexp, text string) []string {
	var all []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	return all
}

func set(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }

func assertSameStrings(t *testing.T, english, turkish string) {
	en, tr := locale.Parse(english), locale.Parse(turkish)
	assert.ElementsMatch(t, slices.Collect(maps.Keys(en)), slices.Collect(maps.Keys(tr)))
	for key := range en {
		assert.Equal(t, set(found(placeholder, en[key])), set(found(placeholder, tr[key])), key)
	}
	for _, text := range []string{english, turkish} {
		assert.Len(t, regexp.MustCompile(`(?m)^[^#\n].*$`).FindAllString(text, -1), len(en), "a line is broken, or a key is repeated")
	}
}

func TestBothLanguagesHaveTheSameStrings(t *testing.T) {
	assertSameStrings(t, locale.Common("en"), locale.Common("tr"))
	eachLab(t, func(t *testing.T, l *lab.Lab) { assertSameStrings(t, locale.Own("en", l.ID), locale.Own("tr", l.ID)) })
}

func lesson(t *testing.T, l *lab.Lab, lang string) string {
	text, err := labs.Files.ReadFile(l.ID + "/lesson." + lang + ".md")
	require.NoError(t, err)
	return string(text)
}

// presets returns the parameters and the view state of each preset link.
func presets(t *testing.T, text string) (params, views []lab.Params) {
	for _, link := range found(preset, text) {
		query, err := url.ParseQuery(link)
		require.NoError(t, err)
		given, view := lab.Params{}, lab.Params{}
		for name := range query {
			if strings.HasPrefix(name, "_") {
				view[name] = query.Get(name)
			} else {
				given[name] = query.Get(name)
			}
		}
		params, views = append(params, given), append(views, view)
	}
	return params, views
}

func TestLessonsPlaceAllThatTheLabMakes(t *testing.T) {
	eachLab(t, func(t *testing.T, l *lab.Lab) {
		english, turkish := lesson(t, l, "en"), lesson(t, l, "tr")
		assert.Equal(t, found(placement, english), found(placement, turkish))
		assert.Equal(t, set(found(preset, english)), set(found(preset, turkish)))

		params, views := presets(t, english)
		assert.GreaterOrEqual(t, len(params), 3, "presets")
		var made []string
		for i, given := range append(params, nil) {
			r := labtest.Run(t, l, given)
			assertShows(t, r, append(views, nil)[i])
			attached := map[string]bool{r.Figures[0].ID: true}
			for _, table := range r.Tables {
				made, attached[table.ID] = append(made, "table "+table.ID), true
			}
			for _, figure := range r.Figures[1:] {
				made, attached[figure.ID] = append(made, "figure "+figure.ID), true
			}
			for _, finding := range r.Findings {
				if !finding.Front && !attached[finding.ID] {
					made = append(made, "finding "+finding.ID)
				}
			}
		}
		for _, question := range l.Questions {
			made = append(made, "question "+question.ID)
		}
		placed := slices.DeleteFunc(found(placement, english), func(p string) bool {
			return !regexp.MustCompile(`^(table|figure|finding|question) `).MatchString(p)
		})
		assert.ElementsMatch(t, set(made), placed, "made at the defaults or a preset (A), and placed once (B)")
	})
}
