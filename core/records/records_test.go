package records_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/cells"
	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/records"
	"recount/site/locale"
)

var english, turkish = locale.For("en", nil), locale.For("tr", nil)

var formats = map[string]*records.Format{
	"arrivals": records.Arrivals, "trace": records.Trace, "orders": records.Orders, "periods": records.Periods, "--students": records.Students,
}

// given makes parameters of a text and of a command such as "orders product_column=Item~name", in which ~ stands for a value's spaces.
func given(command, text string) (string, lab.Params) {
	shape, settings, _ := strings.Cut(command, " ")
	params := labtest.Params(settings)
	for name, value := range params {
		params[name] = strings.ReplaceAll(value, "~", " ")
	}
	return shape, params.With(lab.Params{shape: text})
}

// read returns a text's rows as "a=1 b=2", and the rows themselves.
func read(shape string, params lab.Params) (string, *records.Rows, error) {
	rows, err := formats[shape].Read(params)
	if err != nil {
		return "", nil, err
	}
	var spelled []string
	for i := range rows.Lines {
		switch shape {
		case "arrivals":
			spelled = append(spelled, cells.Seconds(rows.Values[i])+"="+rows.Names[rows.IDs[i]])
		case "orders":
			spelled = append(spelled, fmt.Sprint(rows.Names[rows.IDs[i]], "=", rows.Values[i]))
		case "periods":
			spelled = append(spelled, cells.ISO(rows.Values[i])+"="+cells.ISO(rows.Ends[i]))
		default:
			spelled = append(spelled, rows.Names[rows.IDs[i]])
		}
	}
	return strings.Join(spelled, " "), rows, nil
}

func TestAccepted(t *testing.T) {
	for _, c := range accepted {
		shape, params := given(c.command, c.text)
		got, rows, err := read(shape, params)
		if err != nil {
			assert.Fail(t, english.Error(err), "%s %q", c.command, c.text)
			continue
		}
		assert.Equal(t, c.rows, got, "%s %q", c.command, c.text)
		assert.Contains(t, english.Text(rows.Reading.Note()), c.note, "%s %q", c.command, c.text)
		assert.NotContains(t, turkish.Text(rows.Reading.Note()), locale.Missing)
		if shape != "--students" {
			reduced, err := formats[shape].Reduce(params)
			require.NoError(t, err)
			again, _, err := read(shape, reduced)
			require.NoError(t, err, "%q", reduced)
			assert.Equal(t, got, again, "%q", reduced)
		}
	}
}

func TestRefused(t *testing.T) {
	for _, c := range refused {
		got, _, err := read(given(c.command, c.text))
		if assert.Error(t, err, "%s %q gave %s", c.command, c.text, got) {
			assert.Contains(t, english.Error(err), c.message, "%s %q", c.command, c.text)
			assert.NotContains(t, turkish.Error(err), locale.Missing)
		}
	}
}

func TestReducingKeepsOnlyTheColumnsInUse(t *testing.T) {
	reduced, err := records.Orders.Reduce(lab.Params{"orders": "Ada's shop\nEmail,Product,Note,Qty\na@x.test,Tea,ring twice,3\nb@x.test,Mug,,2\n"})
	require.NoError(t, err)
	assert.Equal(t, "product,quantity\nTea,3\nMug,2\n", reduced["orders"])
}

func TestAPreviewSuggestsWhatIsInDoubt(t *testing.T) {
	preview := records.Orders.Preview(lab.Params{"orders": "Report\nLineitem quantity;Total;Product\n3;30;Tea\n"})
	assert.Equal(t, lab.Preview{
		Headings: []string{"Lineitem quantity", "Total", "Product"}, Lines: []int{3}, Rows: [][]string{{"3", "30", "Tea"}},
		Picks: []lab.Pick{{Param: "product_column", At: 2, Sure: true}, {Param: "quantity_column", At: 0}},
		Found: lab.Params{"header": "yes", "separator": "semicolon"},
	}, preview)
}

func TestLimits(t *testing.T) {
	refusal := func(text string) string {
		_, _, err := read(given("trace", text))
		require.Error(t, err)
		return english.Error(err)
	}
	for _, text := range []string{"a" + strings.Repeat("\n", cells.MaxLines), "a\n" + strings.Repeat("b", cells.MaxLineBytes) + "\nc"} {
		_, _, err := read(given("trace", text))
		require.NoError(t, err)
	}
	assert.Contains(t, refusal("a"+strings.Repeat("\n", cells.MaxLines)+"b"), "more than 2,000,000 lines")
	assert.Contains(t, refusal("a\n"+strings.Repeat("b", cells.MaxLineBytes+1)+"\nc"), "line 2: this line has more than 100,000 bytes")

	commas := strings.Repeat(",", 10<<20)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	assert.Contains(t, refusal(commas), "line 1: this line has more than")
	records.Orders.Preview(lab.Params{"orders": commas})
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(1<<20))
}

// Any text gives rows or a whole message, and without quotes every line with a digit below the first row is accounted for.
func FuzzRead(f *testing.F) {
	for _, c := range accepted {
		f.Add(c.text)
	}
	for _, c := range refused {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, command := range []string{"arrivals", "arrivals time_column=2", "trace", "trace header=yes", "orders", "orders separator=space", "periods", "--students"} {
			shape, params := given(command, text)
			formats[shape].Preview(params)
			_, rows, err := read(shape, params)
			for _, loc := range []*locale.Locale{english, turkish} {
				var said string
				if err != nil {
					said = loc.Error(err)
				} else {
					said = loc.Text(rows.Reading.Note())
				}
				require.True(t, !strings.Contains(said, locale.Missing) || strings.Contains(text, locale.Missing), said)
			}
			if err != nil || strings.ContainsAny(text, "\"\r-−(") {
				continue
			}
			unread := 0
			for i, line := range strings.Split(text, "\n") {
				if number := int32(i + 1); number > rows.Lines[0] && strings.ContainsAny(line, "0123456789") && !slices.Contains(rows.Lines, number) {
					unread++
				}
			}
			require.LessOrEqual(t, unread, rows.Reading.LeftOut, command)
		}
	})
}

func BenchmarkMillionRows(b *testing.B) {
	day := func(i int) string { return cells.ISO(cells.Day(2026, 1, 1) + int64(i)) }
	for _, shape := range []struct {
		name, command string
		line          func(i int) string
	}{
		{"periods", "periods", func(i int) string { return day(i*7919%3650) + "," + day(i*7919%3650+i%9) + "\r" }},
		{"quoted", "periods", func(i int) string { return fmt.Sprintf("%q,%q", day(i%3650), day(i%3650+i%9)) }},
		{"trace", "trace", func(i int) string { return fmt.Sprint("key", i*i%100_003) }},
		{"orders", "orders", func(i int) string { return fmt.Sprint("ürün ", i*i%100_003, ";", 1+i%9) }},
		{"seconds", "arrivals", func(i int) string { return fmt.Sprintf("%d.%02d,user%d", i/20, i%100, i*i%10_007) }},
		{"stamps", "arrivals", func(i int) string {
			return fmt.Sprintf("%sT10:%02d:%02dZ,user%d", day(i/3600), i/60%60, i%60, i*i%10_007)
		}},
		{"log", "arrivals", func(i int) string {
			return fmt.Sprintf(`10.0.%d.%d - - [03/Nov/2026:10:%02d:%02d +0300] "GET /p/%d HTTP/1.1" 200 612`, i%40, i%251, i/60%60, i%60, i%999)
		}},
	} {
		b.Run(shape.name, func(b *testing.B) {
			var text strings.Builder
			for i := range 1_000_000 {
				text.WriteString(shape.line(i) + "\n")
			}
			name, params := given(shape.command, text.String())
			for b.Loop() {
				_, err := formats[name].Read(params)
				require.NoError(b, err)
			}
		})
	}
}
