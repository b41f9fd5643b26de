package records_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
)

// dress writes rows as some spreadsheet or person might.
func dress(t *rapid.T, headings []string, rows [][]string) string {
	maybe := func(what string) bool { return rapid.Bool().Draw(t, what) }
	separator := rapid.SampledFrom([]string{",", ";", "\t", ", "}).Draw(t, "separator")
	quoted, trailing := maybe("quoted"), strings.Repeat(separator, rapid.IntRange(0, 2).Draw(t, "trailing"))
	var lines []string
	extra, reversed := false, false
	if maybe("header") {
		rows, extra, reversed = append([][]string{headings}, rows...), maybe("extra"), maybe("reversed")
		if maybe("title") {
			lines = append(lines, "Rapor, Kasım 2026"+trailing, trailing)
		}
	}
	for _, row := range rows {
		cells := slices.Clone(row)
		if extra {
			cells = append(cells, "Açıklama")
		}
		if reversed {
			slices.Reverse(cells)
		}
		for i, cell := range cells {
			if quoted || strings.ContainsAny(cell, `",;`) {
				cells[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
		}
		if lines = append(lines, strings.Join(cells, separator)+trailing); maybe("blank") {
			lines = append(lines, trailing)
		}
	}
	return rapid.SampledFrom([]string{"", "\uFEFF"}).Draw(t, "mark") + strings.Join(lines, rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "end"))
}

func TestDressNeverChangesTheRows(t *testing.T) {
	names := []string{"çay", "Işık 15", "a, b", "x;y", `27"`, "product", "user 1"}
	dates := [][]string{{"2026-11-03", "2026-11-05"}, {"2024-02-29", "2026-11-25"}}
	rapid.Check(t, func(t *rapid.T) {
		shape := rapid.SampledFrom([]string{"orders", "arrivals", "periods"}).Draw(t, "shape")
		var rows [][]string
		var want []string
		for range rapid.IntRange(1, 5).Draw(t, "rows") {
			name, number := rapid.SampledFrom(names).Draw(t, "name"), rapid.IntRange(0, 1900).Draw(t, "number") // a year in the first row would be asked about
			row := map[string][]string{
				"orders": {name, strconv.Itoa(number)}, "arrivals": {strconv.FormatFloat(float64(number)/4, 'f', -1, 64), name}, "periods": dates[number%2],
			}[shape]
			rows, want = append(rows, row), append(want, strings.Join(row, "="))
		}
		text := dress(t, map[string][]string{"orders": {"ÜRÜN", "Quantity"}, "arrivals": {"time", "Kullanıcı"}, "periods": {"Başlangıç", "END"}}[shape], rows)
		got, _, err := read(given(shape, text))
		if err != nil {
			require.Fail(t, english.Error(err), "%q", text)
		}
		assert.Equal(t, strings.Join(want, " "), got, "%q", text)
	})
}

// A column of an export: the headings that it may go by, and a cell of it.
type column struct {
	role     string
	headings []string
	cell     func(t *rapid.T) string
}

func oneOf(options ...string) func(*rapid.T) string {
	return func(t *rapid.T) string { return rapid.SampledFrom(options).Draw(t, "cell") }
}

func number(least, most int) func(*rapid.T) string {
	return func(t *rapid.T) string { return strconv.Itoa(rapid.IntRange(least, most).Draw(t, "cell")) }
}

var (
	someWord = oneOf("tea", "mug", "red shoes", "çay", "101", "7")
	someDay  = oneOf("2026-11-01", "2026-11-02", "3.11.2026")
	// exports holds the columns of each shape. Those with no role are the ones that a reader might take by mistake.
	exports = map[string][]column{
		"orders": {
			{"product_column", []string{"Product", "SKU", "Item name", "Lineitem name", "Ürün Adı", "Description", "Artikel"}, someWord},
			{"quantity_column", []string{"Quantity", "QTY", "Items sold", "Lineitem quantity", "Adet", "Menge", "n"}, number(0, 50)},
			{"", []string{"Product price", "Total", "Quantity in stock", "Item cost", "Order number", "Amount", "Item #", "Ürün fiyatı", "Count of visits"}, number(1, 900)},
			{"", []string{"Product category", "Name", "Customer name", "Email", "Item status", "Product colour"}, oneOf("a@x.test", "Drinks", "paid")},
		},
		"arrivals": {
			{"time_column", []string{"time", "ts", "Timestamp", "request_start", "Zaman", "received"}, number(0, 5000)},
			{"user_column", []string{"user", "ip", "client_name", "Kullanıcı", "tenant_slug", "org"}, someWord},
			{"", []string{"response_time", "size", "time_taken", "status", "queue time", "retries"}, number(1, 900)},
			{"", []string{"user_agent", "path", "user country", "client version", "region"}, oneOf("Mozilla", "/home", "eu")},
		},
		"trace": {
			{"key_column", []string{"key", "URL", "obj_id", "object name", "Anahtar", "blob"}, someWord},
			{"", []string{"key_size", "timestamp", "page views", "ttl", "client_id"}, number(1, 900)},
			{"", []string{"op", "key prefix", "item type"}, oneOf("get", "set")},
		},
		"periods": {
			{"start_column", []string{"start", "Start date", "Campaign start", "Başlangıç", "valid_from", "von"}, someDay},
			{"end_column", []string{"end", "End date", "Campaign end", "Bitiş", "valid_to", "bis"}, oneOf("2026-11-04", "25.11.2026")},
			{"", []string{"created", "Last updated", "First seen", "Trial end", "Sales start"}, someDay},
			{"", []string{"name", "Start city", "sent to"}, someWord},
		},
	}
)

// Whatever the columns' order and names, and whatever stands beside them, the rows are right or there is a question.
// Naming the columns then gives the right rows.
func TestShuffledAndRenamedColumnsNeverGiveWrongRows(t *testing.T) {
	asked, answered := 0, 0
	for shape := range exports {
		rapid.Check(t, func(t *rapid.T) {
			var present []column
			for _, c := range exports[shape] {
				if c.role != "" || rapid.Bool().Draw(t, "extra") {
					present = append(present, c)
				}
			}
			present = rapid.Permutation(present).Draw(t, "order")
			rows := make([][]string, rapid.IntRange(2, 6).Draw(t, "rows"))
			var headings []string
			named := lab.Params{}
			for at, c := range present {
				headings = append(headings, rapid.SampledFrom(c.headings).Draw(t, "heading"))
				if c.role != "" {
					named[c.role] = rapid.SampledFrom([]string{headings[at], strconv.Itoa(at + 1)}).Draw(t, "name")
				}
				for i := range rows {
					rows[i] = append(rows[i], c.cell(t))
				}
			}
			var plain []string
			for _, row := range rows {
				var kept []string
				for _, c := range exports[shape] {
					if at := slices.IndexFunc(present, func(p column) bool { return p.role == c.role }); c.role != "" {
						kept = append(kept, row[at])
					}
				}
				plain = append(plain, strings.Join(kept, "\t"))
			}
			want, _, err := read(shape, lab.Params{shape: strings.Join(plain, "\n"), "header": "no", "separator": lab.Either(shape == "trace", "none", "tab")})
			require.NoError(t, err)

			separator := rapid.SampledFrom([]string{",", ";", "\t", "|"}).Draw(t, "separator")
			text := strings.Join(headings, separator)
			for _, row := range rows {
				text += "\n" + strings.Join(row, separator)
			}
			params := lab.Params{shape: text}
			if shape == "trace" { // whose first line is otherwise a key
				params["header"] = "yes"
			}
			if got, _, err := read(shape, params); err == nil {
				answered++
				require.Equal(t, want, got, "%q", text)
			} else {
				asked++
			}
			got, _, err := read(shape, params.With(named).With(lab.Params{"header": "yes"}))
			require.NoError(t, err, "%q %v", text, named)
			require.Equal(t, want, got, "%q %v", text, named)
		})
	}
	assert.Positive(t, asked)
	assert.Positive(t, answered)
}
