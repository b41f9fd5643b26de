package main

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/site/locale"
)

func recount(line, stdin string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = execute(strings.Fields(line), strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

func TestOutput(t *testing.T) {
	for line, want := range map[string]string{
		"":                 "recount run LAB",
		"--help --lang tr": "recount run DENEY",
		"sweep collect page_size=10..200:10 --metric decisions.offset.missed --format json": `"points":[{"x":10,"y":199},`,
		"sweep collect seed=1..1000 --metric decisions.offset.missed":                       "from 25 (seed=",
		"sweep collect threshold=0..0,3:0.1 --metric quota.waits.waits --format csv":        "0.2,3\n0.3,3\n",
		"sweep collect quota=37..38 --metric quota.waits.waits --format md":                 "|    38 |                 0 |",
		"key s1 --lab collect --format csv":                                                 "id,student,lab,question,answer,accepted\n1,s1,collect,all_equal,",
		"key --lab collect --lang tr":                                                       "Yanıt anahtarı",
		"list":                                                                              "collect    Collecting from an API",
		"run --help":                                                                        "name=@file",
		"run collect --help":                                                                "page_size=50\n      Page size (rows).",
		"run collect":                                                                       "38,690.7",
		"run collect --lang tr":                                                             "38.690,7",
		"run collect threshold=70,5":                                                        "Threshold 70.5 m³: 3 of",
		"run collect --format md":                                                           "| Offset, by reading ",
		"run collect --data source":                                                         "id,subscriber,period,region,reading_m3\n10000-2024-01,",
		"run collect --format csv --table quota":                                            "id,requests,waits,collected,missed\nstops_at_limit,13,0,600,1277\n",
		"run collect --format=csv --lang=tr":                                                "offset;1877;38;1877;1842;35;35;38690,7;70,5\n",
	} {
		status, stdout, stderr := recount(line, "")
		assert.Zero(t, status, stderr)
		assert.Contains(t, stdout, want, line)
		assert.NotContains(t, stdout, locale.Missing)
	}
}

func TestJSONHoldsEveryEffectiveValue(t *testing.T) {
	_, stdout, _ := recount("run collect seed=1 --format json", "")
	var result struct {
		Lab    string
		Params map[string]any
		Tables map[string][]map[string]any
	}
	require.NoError(t, json.Unmarshal([]byte(stdout), &result))
	assert.Equal(t, "collect", result.Lab)
	assert.Subset(t, result.Params, map[string]any{"seed": 1.0, "page_size": 50.0, "scope": "full", "threshold": 0.05})
	assert.Subset(t, result.Tables["decisions"][1], map[string]any{"id": "offset", "missed": 40.0})
}

func TestBadInput(t *testing.T) {
	for line, want := range map[string]string{
		"walk":                                "“walk” is not allowed. Give one of list, run",
		"sweep collect seed=1 --metric a.b.c": "exactly one parameter as a range",
		"sweep collect seed=1..2 quota=1..2 --metric a.b.c":                                "exactly one parameter as a range",
		"sweep collect seed=1..2":                                                          "--metric: name a cell",
		"sweep collect seed=1..2 --metric decisions.ofset.missed":                          "one of narrow_scope, offset",
		"sweep collect seed=1..2 --metric checks.offset.identity":                          "“identity” is not allowed",
		"sweep collect seed=2..1 --metric quota.waits.waits":                               "is not a range",
		"sweep collect seed=1..2:0 --metric quota.waits.waits":                             "is not a range",
		"sweep collect quota=0..2 --metric quota.waits.waits":                              "(quota): “0” is not allowed",
		"sweep collect scope=1..2 --metric quota.waits.waits":                              "only a number",
		"sweep collect seed=0..4000000000 --metric quota.waits.waits":                      "at most 100,000 points",
		"sweep collect page_size=1..9 levels=1 open_rows=90000 --metric quota.waits.waits": "at page_size=1: Page size",
		"run":                              "lab: “” is not allowed. Give one of collect",
		"run collect page_size=":           "(page_size): it is empty. Give a whole number from 1 to 100000",
		"run collect page_size=0":          "(page_size): “0” is not allowed",
		"run collect page_size=1.5":        "“1.5” is not allowed",
		"run collect open_rows=240.000":    "with no separators",
		"run collect open_rows=240,000":    "with no separators",
		"run collect threshold=NaN":        "(threshold): “NaN” is not allowed",
		"run collect threshold=2,016":      "could mean 2016 or 2.016",
		"run collect seed=4294967296":      "from 0 to 4294967295",
		"run caches trace=@-":              "(trace): the file is empty",
		"run caches trace=@no/such/file":   "(trace): the file cannot be read",
		"run collect scope=all":            "one of full, open",
		"run collect pagesize=3":           "pagesize: this lab has no such parameter. It has seed, page_size",
		"run collect seed=1 seed=2":        "given twice",
		"run collect seed":                 "(seed): write a parameter as name=value",
		"run collect --format xml":         "--format: “xml”",
		"run collect --table nothing":      "one of decisions, checks",
		"run collect --colour":             "unknown flag: --colour",
		"run collect --lang de":            "one of en, tr",
		"run collect quota=-1 --lang tr":   "Kota (quota): “-1” geçerli değil",
		"run collect scope=\x1b[31mred":    "“ [31mred”",
		"run collect threshold=1e999":      "is not allowed",
		"run collect threshold=0x1p-2":     "is not allowed",
		"run collect threshold=1.000,5":    "is not allowed",
		"run collect --data everything":    "one of source, collected",
		"run collect page_size=5 --format": "flag needs an argument",
	} {
		status, stdout, stderr := recount(line, "")
		assert.Equal(t, 2, status, line)
		assert.Empty(t, stdout, line)
		assert.Contains(t, stderr, want, line)
		assert.Equal(t, 1, strings.Count(stderr, "\n"), line)
	}
}

func TestAClassListAsPeopleSaveIt(t *testing.T) {
	_, want, _ := recount("key 041 042 --lab collect", "")
	for _, list := range []string{
		"041\n042",
		"\uFEFFStudent ID\r\n041\r\n\r\n042\r\n",
		"Veri Mühendisliği;\n;\nAd Soyad;Öğrenci No\nAyşe;041\nIşık;042\n",
	} {
		_, got, stderr := recount("key --students - --lab collect", list)
		assert.Equal(t, want, got, stderr)
		assert.Contains(t, stderr, "Read 2 rows")
	}
	status, _, stderr := recount("key --students -", "Ayşe,041\nIşık,042\n")
	assert.Equal(t, 2, status)
	assert.Contains(t, stderr, "--id-column: which column holds the student id? The columns are 1 “Ayşe”, 2 “041”.")
}

func TestNeighboursGetDifferentAnswers(t *testing.T) {
	var class strings.Builder
	for i := range 40 {
		class.WriteString(strconv.Itoa(2027001+i) + "\n")
	}
	_, stdout, _ := recount("key --students - --lab collect --format json", class.String())
	var rows []struct {
		Question string
		Answer   any
	}
	require.NoError(t, json.Unmarshal([]byte(stdout), &rows))
	distinct := map[any]bool{}
	for _, row := range rows {
		if row.Question == "refused" {
			distinct[row.Answer] = true
		}
	}
	assert.GreaterOrEqual(t, len(distinct), 38)
}
