package export_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/site/export"
	"recount/site/locale"
)

func TestTextNeverBecomesAFormula(t *testing.T) {
	var out strings.Builder
	sheet := export.NewSheet(&out, locale.For("tr", nil))
	sheet.Row("=1+1", " @SUM(A1)", "+cmd", "-x", "-2+3", "-5", -0.5, "a;b", nil)
	require.NoError(t, sheet.Close())
	assert.Equal(t, export.BOM+"'=1+1;' @SUM(A1);'+cmd;'-x;'-2+3;-5;-0,5;\"a;b\";\n", out.String())
}

func row(t require.TestingT, lang string, cells ...any) string {
	var out strings.Builder
	sheet := export.NewSheet(&out, locale.For(lang, nil))
	sheet.Row(cells...)
	require.NoError(t, sheet.Close())
	return strings.TrimPrefix(out.String(), export.BOM)
}

func TestCellsAreSafeWhicheverSeparatorIsAssumed(t *testing.T) {
	for text, want := range map[string]string{
		"a,=1": `"a,=1"`, "a;=1": `"a;=1"`, "a|=1": `"a|=1"`, "a\t=1": "\"a\t=1\"", `a"b`: `"a""b"`, "a\nb": "\"a\nb\"",
		"＝1": "'＝1", "＋1": "'＋1", "－1": "'－1", "＠a": "'＠a", "\u3000＝1": "'\u3000＝1",
		"\ta": "\"'\ta\"", "\ra": "\"'\ra\"", "\na": "\"'\na\"", "a=1": "a=1", "çay": "çay",
	} {
		for _, lang := range locale.Languages {
			assert.Equal(t, want+"\n", row(t, lang, text))
		}
	}
}

func TestOrdinaryCellsAreWrittenAsTheStandardLibraryWritesThem(t *testing.T) {
	cell := rapid.StringOf(rapid.RuneFrom([]rune(`a1ş ,."\` + "\u00a0")))
	rapid.Check(t, func(r *rapid.T) {
		first, second := cell.Draw(r, "first"), cell.Draw(r, "second")
		var want strings.Builder
		require.NoError(r, csv.NewWriter(&want).WriteAll([][]string{{first, second}}))
		require.Equal(r, want.String(), row(r, "en", first, second))
	})
}

func TestTextStaysTextInMarkdownAndACommand(t *testing.T) {
	l := &lab.Lab{
		ID: "demo", Params: []lab.Param{lab.Line("text", ""), lab.Data("data", "")},
	}
	r := &lab.Result{}
	r.NewTable("t", lab.Col("c")).Add("id", "<b>a|b</b>\n[x](y)").Label = "*r*"
	assert.Contains(t, export.Markdown(locale.New("en", "", "table.t = T\nrows.t = R\ncol.c = C\n"), r.Tables), `| \*r\* | \<b>a\|b\</b> \[x](y) |`)

	values, err := l.Check(lab.Params{"text": "@it's $(x)", "data": strings.Repeat("k\n", lab.LongText)})
	require.NoError(t, err)
	assert.Equal(t, `recount run demo text='@@it'\''s $(x)' data=@data.txt`, export.Command(values, "en"))
}
