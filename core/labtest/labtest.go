// Package labtest holds what the labs' tests share.
package labtest

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/random"
	"recount/site/export"
	"recount/site/jsonw"
	"recount/site/locale"
)

// Params reads "seed=1 page_size=20". For a value with spaces, use lab.Params.
func Params(text string) lab.Params {
	params := lab.Params{}
	for pair := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(pair, "=")
		params[name] = value
	}
	return params
}

// Run runs a lab on input that must be good. It takes a *testing.T or a *rapid.T.
func Run(t require.TestingT, l *lab.Lab, params lab.Params) *lab.Result {
	result, err := l.Compute(params)
	if err != nil {
		require.Fail(t, locale.For("en", l).Error(err), "%v", params)
	}
	return result
}

// Refusal returns the English message for input that must be bad, having checked that there is a Turkish one.
func Refusal(t require.TestingT, l *lab.Lab, params lab.Params) string {
	_, err := l.Compute(params)
	require.Error(t, err, "%v", params)
	require.NotContains(t, locale.For("tr", l).Error(err), locale.Missing)
	return locale.For("en", l).Error(err)
}

// Finding returns a finding in English.
func Finding(r *lab.Result, id string) string {
	return locale.For("en", r.Values.Lab).Text(r.Finding(id).Msg)
}

// The room for a figure on a wide screen, and on one of 360 px.
const (
	WideWidth  = 760
	PhoneWidth = 314
)

// Draw draws a figure in a view state, and returns its canvas and its sentences in English.
func Draw(r *lab.Result, id string, view lab.Params) (*lab.Canvas, string) {
	return DrawAt(r, id, view, WideWidth)
}

// DrawAt is Draw at any width.
func DrawAt(r *lab.Result, id string, view lab.Params, width float64) (*lab.Canvas, string) {
	c := &lab.Canvas{Width: width, View: view, TextWidth: func(any) float64 { return 60 }}
	for _, figure := range r.Figures {
		if figure.ID == id {
			figure.Draw(c)
		}
	}
	var said []string
	for _, msg := range c.Said() {
		said = append(said, locale.For("en", r.Values.Lab).Text(msg))
	}
	return c, strings.Join(said, "\n")
}

// Vectors holds a lab to testdata/vectors.json: a list of parameters, each with cells that must come out.
func Vectors(t *testing.T, l *lab.Lab) {
	type result struct {
		Params map[string]any
		Tables map[string][]map[string]any
	}
	content, err := os.ReadFile("testdata/vectors.json")
	require.NoError(t, err)
	var cases []result
	require.NoError(t, json.Unmarshal(content, &cases))
	require.NotEmpty(t, cases)
	for _, want := range cases {
		params := lab.Params{}
		for name, value := range want.Params {
			params[name] = fmt.Sprint(value)
			if number, ok := value.(float64); ok {
				params[name] = lab.Number(number)
			}
		}
		r := Run(t, l, params)
		var got result
		require.NoError(t, json.Unmarshal(jsonw.Append(nil, export.JSON(locale.For("en", l), r, r.Tables)), &got))
		for table, rows := range want.Tables {
			byID := map[any]map[string]any{}
			for _, row := range got.Tables[table] {
				byID[row["id"]] = row
			}
			for _, row := range rows {
				for column, value := range row {
					assert.Equal(t, value, byID[row["id"]][column], "%v: %s.%s.%s", params, table, row["id"], column)
				}
			}
		}
	}
}

// RandomParams draws parameters from a lab's declarations: a few differ from their defaults, often at a slider's ends.
func RandomParams(l *lab.Lab, r *random.Rand) lab.Params {
	params := lab.Params{}
	for _, p := range l.Params {
		if r.Intn(len(l.Params)+4) >= 5 || p.Textual() {
			continue
		}
		if !p.Numeric() {
			params[p.Name] = p.Options[r.Intn(len(p.Options))]
			continue
		}
		share := r.Float()
		between := p.SliderMin + float64(share*share*share*(p.SliderMax-p.SliderMin))
		if p.Kind != lab.KindDecimal {
			between = float64(int64(between))
		}
		params[p.Name] = lab.Number([]float64{p.Min, p.Min, p.SliderMax, between, between, between}[r.Intn(6)])
	}
	return params
}
