package limiters

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/core/records"
	"recount/site/export"
	"recount/site/locale"
)

func runWith(t require.TestingT, params string) *lab.Result {
	return labtest.Run(t, Lab, labtest.Params(params))
}

func TestPublishedFigures(t *testing.T) {
	for seed := range 20 {
		r := runWith(t, "seed="+lab.Number(seed))
		for id, worst := range map[string]int{"fixed_window": 10, "sliding_log": 5, "token_bucket": 9, "gcra": 9, "leaky_queue": 5} {
			assert.Equal(t, worst, r.Int("algorithms", id, "worst_window"), id)
		}
		assert.Equal(t, 192, r.Int("float_drift", "all", "combinations"))
		assert.Equal(t, 20, r.Int("float_drift", "all", "late"))
		assert.Equal(t, 100, r.Int("race", "lock", "allowed"))
		assert.Equal(t, 100, r.Int("race", "cas", "allowed"))
		assert.Greater(t, r.Int("race", "unlocked", "allowed"), 100)
		assert.Equal(t, 50, r.Int("pods", "own_counters", "allowed"))
		assert.Greater(t, r.Int("pods", "get_set", "allowed"), 5)
		assert.Equal(t, 5, r.Int("pods", "atomic_script", "allowed"))
	}
}

func TestWhatTheLessonSays(t *testing.T) {
	assert.Equal(t, 9, runWith(t, "traffic=bot").Int("algorithms", "token_bucket", "worst_window"))
	assert.Equal(t, 100, runWith(t, "threads=1").Int("race", "unlocked", "allowed"))
	assert.Equal(t, 1.0, floatRefill(5, 60*second))
	steady := runWith(t, "traffic=steady")
	assert.Zero(t, steady.Int("outage", "fail_open", "wrongly_allowed"))
	assert.Positive(t, steady.Int("outage", "fail_closed", "wrongly_refused"))
	assert.Positive(t, runWith(t, "clock_step=3600 duration=12").Int("clock", "token_bucket", "wrongly_refused"))

	r := runWith(t, "")
	assert.Equal(t, 2000, r.Int("memory", "never", "final_entries"))
	assert.Less(t, r.Int("memory", "after_period", "peak_entries"), 100)
	assert.Positive(t, r.Int("memory", "too_soon", "wrongly_allowed"))
}

func TestFaultsOnAKnownTimeline(t *testing.T) {
	// From 0 to 100 s, the store is down from 30 to 70, and at 50 the clock goes back to 5.
	params := lab.Params{"limit": "1", "period": "20", "arrivals": "0\n40\n41\n55\n80\n100"}
	r := labtest.Run(t, Lab, params)
	assert.Equal(t, []any{6, 2, 0, 3}, r.Table("outage").Rows[1].Cells)
	assert.Equal(t, []any{3, 0, 1, 1}, r.Table("outage").Rows[2].Cells)
	assert.Equal(t, []any{5, 1, 0, 2}, r.Table("clock").Rows[0].Cells)
	assert.Equal(t, []any{2, 0, 2, 1}, r.Table("clock").Rows[1].Cells)

	sound := labtest.Run(t, Lab, params.With(lab.Params{"outage": "0", "clock_step": "0"}))
	assert.Equal(t, lab.Good, sound.Finding("outage").Tone)
	assert.Equal(t, lab.Good, sound.Finding("clock").Tone)
}

func TestOwnArrivals(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"limit": "2", "arrivals": "zaman;kullanıcı\r\n60;ayşe\r\n59,5;ayşe\r\n1;can\r\n60;ayşe\r\n59;ayşe\r\n"})
	assert.Equal(t, []any{5, 0, 4, 2, 0.0}, r.Table("algorithms").Rows[byWindow].Cells)
	assert.Equal(t, 2, r.Int("algorithms", "token_bucket", "rejected"))
	assert.Contains(t, labtest.Finding(r, "read"), "5 rows; line 1 taken as the header")
	_, said := labtest.Draw(r, "timeline", nil)
	assert.Contains(t, said, "Sliding log (59 s)")
	assert.Contains(t, said, "Token bucket (29 s)")
	assert.Contains(t, labtest.Refusal(t, Lab, lab.Params{"arrivals": "1\n2\nsoon\n"}), "line 3")
}

func TestTheLargestValuesDoNotOverflow(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"limit": "1000000000", "period": "31622400", "clock_step": "31622400", "arrivals": "0\n4000000000\n4000000000"})
	for _, id := range algorithmIDs {
		assert.Equal(t, 3, r.Int("algorithms", id, "allowed"))
		assert.Equal(t, 2, r.Int("algorithms", id, "worst_window"))
	}
	assert.Equal(t, 1, r.Int("memory", "never", "final_entries"))
	_, said := labtest.Draw(r, "timeline", nil)
	assert.Contains(t, said, "admitted by all six")
}

func TestHeavyCombinationsAreRefused(t *testing.T) {
	for params, hint := range map[string]string{
		"limit=1000000":                      "own arrivals",
		"period=31622400 duration=101":       "hundred years",
		"threads=1000 race_requests=1000000": "threads × race_requests",
	} {
		assert.Contains(t, labtest.Refusal(t, Lab, labtest.Params(params)), hint)
	}
}

func TestSideExperimentsStateTheLimitThatTheyUse(t *testing.T) {
	r := runWith(t, "limit=500")
	assert.Equal(t, 1000, r.Int("pods", "own_counters", "allowed"))
	assert.Contains(t, labtest.Finding(r, "pods"), "At a limit of 100,")
	assert.Contains(t, labtest.Finding(r, "memory"), "At a limit of 100,")
}

func TestTimesAreWrittenToTheNanosecond(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"arrivals": "1767348001.123456789 ada\n1767348002 ada"})
	for lang, want := range map[string]string{"en": "1767348001.123456789,ada", "tr": "1767348001,123456789;ada"} {
		for _, data := range r.Datasets {
			var text strings.Builder
			require.NoError(t, export.WriteDataset(&text, locale.For(lang, Lab), r, data.ID))
			assert.Contains(t, strings.ReplaceAll(text.String(), `"`, ""), want)
		}
	}
	_, said := labtest.Draw(r, "timeline", lab.Params{"_request": "1"})
	assert.Contains(t, said, "at 1,767,348,001.123456789 s")
}

func TestEveryUserCanBeReachedThroughAShortList(t *testing.T) {
	for _, users := range []int{2, 40, 41, 1601, 1700} {
		m, err := newModel(runWith(t, "limit=1 users="+lab.Number(users)).Values)
		require.NoError(t, err)
		offered, queue := map[string]bool{}, []string{""}
		for ; len(queue) > 0; queue = queue[1:] {
			c := &lab.Canvas{View: lab.Params{"_user": queue[0]}}
			chosen := m.chooseUser(c)
			require.Contains(t, []string{"", lab.Number(chosen)}, queue[0])
			require.LessOrEqual(t, len(c.Choosers[0].Options), 3*maxListed)
			for _, option := range c.Choosers[0].Options {
				if !offered[option] {
					offered[option] = true
					queue = append(queue, option)
				}
			}
		}
		assert.Len(t, offered, users)
	}
}

func TestTheHeadlineNamesALimiterThatBreaksTheLimit(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"limit": "1", "period": "10", "arrivals": "0\n10\n19\n20\n21"})
	assert.Equal(t, 1, r.Int("algorithms", "fixed_window", "worst_window"))
	assert.Contains(t, labtest.Finding(r, "headline"), "“Sliding counter” let 2")
}

func TestLanesSayWhenAnotherUserDidWorse(t *testing.T) {
	r := labtest.Run(t, Lab, lab.Params{"arrivals": "1 ada\n2 ada\n3 can"})
	_, said := labtest.Draw(r, "timeline", nil)
	assert.NotContains(t, said, "Another user")
	_, said = labtest.Draw(r, "timeline", lab.Params{"_user": "1"})
	assert.Contains(t, said, "Another user")
}

func TestShortTimesAreNotRoundedToNothing(t *testing.T) {
	r := runWith(t, "period=0.001")
	assert.Regexp(t, `up to 0\.000[1-9]`, labtest.Finding(r, "algorithms"))
	assert.Regexp(t, `down for 0\.001`, labtest.Finding(r, "outage"))
}

func send(t require.TestingT, text, action string) (string, error) {
	v, err := Lab.Check(lab.Params{"arrivals": text})
	require.NoError(t, err)
	change, err := Lab.Act(v, action)
	return change["arrivals"], err
}

func TestSendingByHand(t *testing.T) {
	for _, c := range [][3]string{
		{"", "send:3:0", "0\n"},
		{"0\n", "send:0:1500000000", "0\n1.5\n"},
		{"7 ada\n2 can", "send:1:0", "7 ada\n2 can\n7 can\n"},
		{"time;user\n1700000000,5;a,b\n", "send:0:1", "time;user\n1700000000,5;a,b\n1700000000.500000001;\"a,b\"\n"},
		{"user,path,time\nada,/,3\n", "send:0:0", "time,user\n3,ada\n3,ada\n"},
	} {
		got, err := send(t, c[0], c[1])
		require.NoError(t, err)
		assert.Equal(t, c[2], got)
	}
	for _, action := range []string{"jump", "send:1:0", "send:0:-1", "send:0:9000000000000000000"} {
		_, err := send(t, "1", action)
		assert.Equal(t, "arrivals", lab.Blames(err), action)
	}
}

func TestSendingAddsOneRowToAnyLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := rapid.SampledFrom([][2]string{
			{"", "T"}, {"", "T U"}, {"", "T\tU"}, {"time,user\r\n", "T,U\r"}, {"Log\nuser;time\n", "U;T"}, {"time|user|x\n", "T|U|1"},
		}).Draw(t, "layout")
		text := layout[0]
		for range rapid.IntRange(1, 4).Draw(t, "rows") {
			text += strings.NewReplacer("T", rapid.SampledFrom([]string{"0", "12", "1.25", "0.125"}).Draw(t, "time"),
				"U", rapid.SampledFrom([]string{"ada", "Işık Su", "7"}).Draw(t, "user")).Replace(layout[1]) + "\n"
		}
		before, err := records.Arrivals.Read(lab.Params{"arrivals": text})
		if err != nil {
			t.Skip()
		}
		pause := rapid.SampledFrom([]int{0, second, 1_234_000_000}).Draw(t, "pause")
		text, err = send(t, text, "send:0:"+lab.Number(pause))
		require.NoError(t, err)
		after, err := records.Arrivals.Read(lab.Params{"arrivals": text})
		require.NoError(t, err, text)
		assert.Equal(t, append(before.Values, int64(trafficOf(before).last+pause)), after.Values)
		assert.Equal(t, append(before.IDs, 0), after.IDs)
		assert.Equal(t, before.Names, after.Names)
	})
}
