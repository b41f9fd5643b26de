package topk_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/topk"
	"recount/core/labtest"
)

func run(t require.TestingT, params string) *lab.Result {
	return labtest.Run(t, topk.Lab, labtest.Params(params))
}

func ranking(r *lab.Result) (ids []string) {
	for _, row := range r.Table("top").Rows {
		ids = append(ids, row.ID)
	}
	return ids
}

func right(r *lab.Result, table, row string) any {
	cell, _ := r.Cell(table, row, "right")
	return cell
}

func TestEveryExactMethodAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		totals := map[int]int{}
		for range rapid.IntRange(1, 80).Draw(t, "lines") {
			product, quantity := rapid.IntRange(1, 30).Draw(t, "product"), rapid.IntRange(0, 4).Draw(t, "quantity")
			totals[product] += quantity
			fmt.Fprintf(&text, "%d,%d\n", product, quantity)
		}
		params := lab.Params{"orders": text.String()}
		for _, name := range []string{"seed", "k", "pods", "sketch_width", "bucket"} {
			params[name] = lab.Number(rapid.IntRange(int(topk.Lab.Param(name).Min), 35).Draw(t, name))
		}
		r := labtest.Run(t, topk.Lab, params)

		var want []string
		byRank := slices.SortedFunc(maps.Keys(totals), func(a, b int) int { return cmp.Or(totals[b]-totals[a], a-b) })
		for _, product := range byRank[:min(len(byRank), r.Values.Int("k"))] {
			want = append(want, strconv.Itoa(product))
			assert.Equal(t, totals[product], r.Int("top", strconv.Itoa(product), "quantity"))
		}
		assert.Equal(t, want, ranking(r))
		for _, method := range r.Table("methods").Rows {
			assert.Equal(t, true, right(r, "methods", method.ID), method.ID)
		}
		assert.Equal(t, true, right(r, "gathering", "partitioned"))
		assert.Equal(t, true, right(r, "gathering", "send_all"))
		intruders := 0
		for _, row := range r.Table("merged").Rows {
			product, _ := strconv.Atoi(row.ID)
			assert.Equal(t, totals[product], r.Int("merged", row.ID, "quantity"))
			assert.Equal(t, slices.Index(byRank, product)+1, r.Int("merged", row.ID, "true_place"))
			if belongs, _ := r.Cell("merged", row.ID, "belongs"); belongs == false {
				intruders++
			}
		}
		assert.Len(t, r.Table("merged").Rows, len(want))
		assert.Equal(t, r.Int("gathering", "merge_top", "missed"), intruders)
		for _, figure := range r.Figures {
			_, said := labtest.Draw(r, figure.ID, lab.Params{"_step": params["seed"]})
			assert.NotContains(t, said, "⟦")
		}
	})
}

func TestTiesGoToTheSmallerID(t *testing.T) {
	for orders, want := range map[string]string{
		"10,1\n9,1\n007,1\n7,1": "007 7 9 10",
		"10,1\n9,1\nx,1":        "10 9 x",
		"100000000000000000001,1\n99999999999999999999,1\n100000000000000000000,1": "99999999999999999999 100000000000000000000 100000000000000000001",
		"product-b,1\nproduct-a,1\nproduct,1":                                      "product product-a product-b",
	} {
		assert.Equal(t, strings.Fields(want), ranking(labtest.Run(t, topk.Lab, lab.Params{"orders": orders})))
	}
}

func TestTiesAreCountedOnBothSidesOfTheLastPlace(t *testing.T) {
	for k, want := range map[string]string{
		"0": "No tie", "1": "No tie", "4": "3 products share their total", "9": "3 products share their total",
		"2": "At place 2, 3 products tie with 5 sold. The list has room for 1 of them, so 2 are left off",
		"3": "At place 3, 3 products tie with 5 sold. The list has room for 2 of them, so 1 is left off",
	} {
		assert.Contains(t, labtest.Finding(labtest.Run(t, topk.Lab, lab.Params{"k": k, "orders": "a,9\nb,5\nc,5\nd,5\ne,1"}), "top"), want)
	}
}

func TestPicturesSayWhereTheyDifferFromTheTables(t *testing.T) {
	r := run(t, "k=20 lines=20000 products=5000")
	for figure, want := range map[string]string{"pods": "place 12 of 20", "heap": "first 1,000 products", "counters": "at its own last order"} {
		_, said := labtest.Draw(r, figure, nil)
		assert.Contains(t, said, want)
	}
}

func TestEveryMistakeFailsSomewhereAndPassesSomewhere(t *testing.T) {
	failing := labtest.Run(t, topk.Lab, lab.Params{"k": "3", "orders": "1,2000000000\n1,2000000000\n2,9\n3,5\n4,5"})
	assert.Equal(t, 4_000_000_000, failing.Int("top", "1", "quantity"))
	assert.Contains(t, labtest.Finding(failing, "overflow"), "hold as −294,967,296")
	assert.Contains(t, labtest.Finding(failing, "methods"), "not run")
	for _, row := range failing.Table("mistakes").Rows {
		assert.Equal(t, false, right(failing, "mistakes", row.ID), row.ID)
		assert.Equal(t, true, right(run(t, "k=1"), "mistakes", row.ID), row.ID)
	}
}

func TestMergingLosesTheProductThatIsEleventhEverywhere(t *testing.T) {
	r := run(t, "")
	assert.Contains(t, labtest.Finding(r, "headline"), "product #"+ranking(r)[0]+", whose true place is 1")
	_, said := labtest.Draw(r, "pods", nil)
	assert.Contains(t, said, "on 8 pods. It made the list on 0 of them")
	_, said = labtest.Draw(run(t, "k=11"), "pods", lab.Params{"_product": ranking(r)[0]})
	assert.Contains(t, said, "It made the list on 8 of them")
	assert.NotContains(t, labtest.Finding(run(t, "k=11"), "headline"), "true place is 1,")
	assert.Equal(t, true, right(run(t, "pods=1"), "gathering", "merge_top"))
}

func TestTheStapleIsPromisedOnlyWhereItSells(t *testing.T) {
	assert.Contains(t, labtest.Finding(run(t, "pods=32"), "read"), "one staple sells everywhere")
	assert.Contains(t, labtest.Finding(run(t, "pods=200"), "read"), "too few for the staple")
}

func TestTheSketchIsExactWithRoomAndNeverTooLow(t *testing.T) {
	roomy := run(t, "sketch_width=100000")
	assert.Zero(t, roomy.Int("sketch", "count_min", "missed"))
	assert.Zero(t, roomy.Int("sketch", "count_min", "excess"))

	// With one counter, the estimate after the last line is the sum of all lines.
	crowded := labtest.Run(t, topk.Lab, lab.Params{"orders": "a,5\nb,3\nc,1", "k": "1", "sketch_width": "1"})
	assert.Equal(t, 1, crowded.Int("sketch", "count_min", "missed"))
	assert.Equal(t, 8, crowded.Int("sketch", "count_min", "excess"))
}

func TestWindows(t *testing.T) {
	// One line a minute: "old" sells until minute 120, and "new" after it.
	orders := strings.Repeat("old,1\n", 120) + strings.Repeat("new,1\n", 60)
	for now, want := range map[string][3]int{"120": {0, 0, 0}, "125": {0, 1, 0}, "170": {0, 0, 1}} {
		r := labtest.Run(t, topk.Lab, lab.Params{"orders": orders, "k": "1", "now": now})
		assert.Equal(t, 60, r.Int("windows", "log", "held"))
		assert.Equal(t, 60, r.Int("windows", "time_buckets", "minutes"))
		for i, row := range []string{"time_buckets", "clock_hour", "never_expires"} {
			assert.Equal(t, want[i], r.Int("windows", row, "missed"), "%s at %s", row, now)
		}
	}
}

func TestRefusals(t *testing.T) {
	assert.Contains(t, labtest.Refusal(t, topk.Lab, lab.Params{"orders": "a,9007199254740992\na,1"}), "(orders): the total of “a” passes")
	assert.Contains(t, labtest.Refusal(t, topk.Lab, lab.Params{"orders": "a,1\nb,x"}), "(orders): line 2")
	assert.Contains(t, labtest.Refusal(t, topk.Lab, labtest.Params("lines=400000 products=1000000 k=1000000")), "(k): ")
}
