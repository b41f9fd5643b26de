package intervals_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/cells"
	"recount/core/lab"
	"recount/core/labs/intervals"
	"recount/core/labtest"
	"recount/core/random"
	"recount/site/locale"
)

// november writes pairs of days of November 2026 as periods.
func november(days ...int) string {
	var text strings.Builder
	for i := 0; i < len(days); i += 2 {
		fmt.Fprintf(&text, "2026-11-%02d,2026-11-%02d\n", days[i], days[i+1])
	}
	return text.String()
}

func merged(r *lab.Result) (text string) {
	for _, row := range r.Table("merged").Rows {
		text += fmt.Sprint(row.Cells[0], ",", row.Cells[1], "\n")
	}
	return text
}

func right(r *lab.Result, table, row string) any {
	cell, _ := r.Cell(table, row, "right")
	return cell
}

func TestMergeAndPeakAgreeWithMarkingEveryDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		reach := rapid.IntRange(0, 1).Draw(t, "reach")
		var days, want []int
		var running [32]int
		peak := 0
		for range rapid.IntRange(1, 12).Draw(t, "count") {
			start := rapid.IntRange(1, 24).Draw(t, "start")
			end := start + rapid.IntRange(0, 6).Draw(t, "length")
			days = append(days, start, end)
			for day := start; day < end+reach; day++ {
				running[day]++
				peak = max(peak, running[day])
			}
		}
		for day := 1; day < len(running); day++ {
			if running[day] > 0 && running[day-1] == 0 {
				want = append(want, day)
			} else if running[day] == 0 && running[day-1] > 0 {
				want = append(want, day-reach)
			}
		}
		r := labtest.Run(t, intervals.Lab, lab.Params{"periods": november(days...), "ends": []string{"half_open", "inclusive"}[reach]})
		assert.Equal(t, november(want...), merged(r))
		assert.Equal(t, peak, r.Int("summary", "peak", "value"))
		assert.Equal(t, true, right(r, "algorithms", "brute_force"))
		assert.Equal(t, true, right(r, "peaks", "brute_force"))

		view := lab.Params{"_algorithm": rapid.SampledFrom(mistakes).Draw(t, "algorithm"), "_step": lab.Number(days[0] / 2), "_change": lab.Number(days[1])}
		for _, figure := range r.Figures {
			_, said := labtest.Draw(r, figure.ID, view)
			assert.NotContains(t, said, locale.Missing)
		}
		_, said := labtest.Draw(r, "calendar", view)
		assert.Contains(t, said, fmt.Sprintf("Days lost: %d. Days invented: %d.",
			r.Int("algorithms", view["_algorithm"], "lost"), r.Int("algorithms", view["_algorithm"], "invented")))
	})
}

var mistakes = []string{"unsorted", "latest_end", "wrong_adjacency", "forgets_last"}

func TestBreakItFindsASmallFailingInputForEveryMistake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		params := lab.Params{"seed": lab.Number(rapid.IntRange(0, 1<<32-1).Draw(t, "seed")), "ends": rapid.SampledFrom([]string{"inclusive", "half_open"}).Draw(t, "ends")}
		mistake := rapid.SampledFrom(append([]string{"wrong_edge"}, mistakes...)).Draw(t, "mistake")
		found, err := intervals.Lab.Act(labtest.Run(t, intervals.Lab, params).Values, mistake)
		require.NoError(t, err)
		r := labtest.Run(t, intervals.Lab, params.With(lab.Params{"periods": found["periods"]}))
		assert.True(t, right(r, "algorithms", mistake) == false || right(r, "peaks", mistake) == false)
		assert.LessOrEqual(t, r.Int("summary", "periods", "value"), 2)
	})
}

func TestOnlyLuckyMistakesOfferToBeBroken(t *testing.T) {
	c, _ := labtest.Draw(labtest.Run(t, intervals.Lab, lab.Params{"periods": november(1, 4, 3, 8, 12, 15)}), "merge", nil)
	var offered []string
	for _, button := range c.Buttons {
		offered = append(offered, button.Action)
	}
	assert.Equal(t, mistakes[:3], offered)
}

func TestStepsSayWhatHappened(t *testing.T) {
	for _, c := range []struct{ ends, periods, algorithm, said string }{
		{"inclusive", november(1, 3, 4, 6), "sort_and_merge", "with no day between, so that now ends on 6 Nov"},
		{"half_open", november(1, 3, 4, 6), "sort_and_merge", "starts after a gap"},
		{"inclusive", november(1, 3, 4, 6), "wrong_adjacency", "this rule sees a gap"},
		{"half_open", november(1, 3, 4, 6), "wrong_adjacency", "joins them across it"},
		{"inclusive", november(1, 10, 2, 3), "sort_and_merge", "still ends on 10 Nov"},
		{"inclusive", november(1, 10, 2, 3), "latest_end", "shrinks to end on 3 Nov"},
		{"inclusive", november(10, 12, 1, 3), "unsorted", "starts before the open range"},
	} {
		r := labtest.Run(t, intervals.Lab, lab.Params{"periods": c.periods, "ends": c.ends})
		_, said := labtest.Draw(r, "merge", lab.Params{"_algorithm": c.algorithm, "_step": "3"})
		assert.Contains(t, said, c.said)
	}
}

func TestDates(t *testing.T) {
	slashed := lab.Params{"periods": "03/11/2026,05/11/2026"}
	assert.Contains(t, labtest.Refusal(t, intervals.Lab, slashed), "date_order")
	assert.Equal(t, november(3, 5), merged(labtest.Run(t, intervals.Lab, slashed.With(lab.Params{"date_order": "day_first"}))))
	assert.Equal(t, "2026-03-11,2026-05-11\n", merged(labtest.Run(t, intervals.Lab, slashed.With(lab.Params{"date_order": "month_first"}))))
	assert.Contains(t, labtest.Refusal(t, intervals.Lab, lab.Params{"periods": november(1, 2, 5, 3)}), "(periods): line 2")
	assert.Contains(t, labtest.Refusal(t, intervals.Lab, lab.Params{"periods": november(1, 2) + "31.2.2027,1.3.2027"}), "(periods): line 2")

	empty := labtest.Run(t, intervals.Lab, lab.Params{"periods": november(1, 1, 4, 5), "ends": "half_open"})
	assert.Contains(t, labtest.Finding(empty, "read"), "Read 1 row; 1 more left out")
}

func TestLargeInputsGetTheAnswerAndBoundedPictures(t *testing.T) {
	for _, params := range []lab.Params{{"count": "20000", "days": "200000"}, {"periods": "0001-01-01,0001-01-02\n2026-01-01,9999-12-31"}} {
		r := labtest.Run(t, intervals.Lab, params)
		for _, figure := range r.Figures {
			c, _ := labtest.Draw(r, figure.ID, nil)
			assert.Less(t, len(c.Shapes), 2500, figure.ID)
		}
	}
}

func BenchmarkMillionPeriods(b *testing.B) {
	var text strings.Builder
	dice := random.New(1, 0)
	for range 1_000_000 {
		start := cells.Day(2026, 1, 1) + int64(dice.Intn(36_500))
		text.WriteString(cells.ISO(start) + "," + cells.ISO(start+int64(dice.Intn(9))) + "\n")
	}
	for b.Loop() {
		labtest.Run(b, intervals.Lab, lab.Params{"periods": text.String()})
	}
}
