package exercises

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/labs/faults"
	"recount/core/source"
	"recount/site/locale"
)

func one(t require.TestingT, id string, seed int) *Run {
	runs, err := Start(id, lab.Params{"seed": lab.Number(seed)})
	require.NoError(t, err)
	require.Len(t, runs, 1)
	return runs[0]
}

// follow collects by cursor.
func follow(r *Run) (ids []string) {
	for args := (lab.Params{}); ; {
		page := r.Request(args)
		for _, record := range page.Records {
			ids = append(ids, record.ID)
		}
		if args = (lab.Params{"cursor": page.Next}); page.Next == "" {
			return ids
		}
	}
}

func outcome(v Verdict) string { return strings.TrimPrefix(v.Outcome.Key, "exercise.outcome.") }

func TestEveryFaultHasAnExerciseAndTheLastHasAll(t *testing.T) {
	last := all[len(all)-1]
	assert.ElementsMatch(t, source.Faults, strings.Split(last.params(last.narrowEvery)["faults"], ","))
	for _, fault := range source.Faults {
		at := slices.Index(IDs, fault)
		require.GreaterOrEqual(t, at, 0, fault)
		assert.Contains(t, all[at].params(all[at].narrowEvery)["faults"], fault)
	}
}

func TestACheckTriesSourcesOfManySizes(t *testing.T) {
	for _, id := range IDs {
		runs, err := Start(id, nil)
		require.NoError(t, err, id)
		lastPages := map[int]bool{}
		for i, run := range runs {
			assert.Equal(t, i+1, run.Seed)
			lastPages[run.api.Data().Len()%pageSize] = true
		}
		assert.Len(t, lastPages, pageSize, "the last page has every length, a full one included")
	}
}

func TestBadInputIsNamed(t *testing.T) {
	_, err := Start("nothing", nil)
	assert.Equal(t, "exercise", lab.Blames(err))
	for _, seed := range []string{"", "-1", "x", "4294967296"} {
		_, err = Start("paging", lab.Params{"seed": seed})
		assert.Equal(t, "seed", lab.Blames(err), seed)
	}
}

func TestTheJudgeCountsWhatACopyLacksAndRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := one(t, "paging", rapid.IntRange(0, 1<<32-1).Draw(t, "seed"))
		truth := follow(run)
		copies := rapid.MapOfN(rapid.IntRange(0, len(truth)-1), rapid.IntRange(0, 3), 0, 4).Draw(t, "copies")
		var ids []string
		missed, duplicated := 0, 0
		for row, id := range truth {
			n, changed := copies[row]
			if !changed {
				n = 1
			}
			ids, missed, duplicated = append(ids, slices.Repeat([]string{id}, n)...), missed+max(0, 1-n), duplicated+max(0, n-1)
		}
		v := run.Judge(Returned, ids)
		assert.Equal(t, []int{missed, duplicated, (len(truth) + pageSize - 1) / pageSize}, []int{v.Missed, v.Duplicated, v.Requests})
		assert.Equal(t, missed+duplicated == 0, v.Passed)
		for row, n := range copies {
			assert.Equal(t, []lab.Tone{source.Missed, source.Once, source.Repeated}[min(n, 2)], v.Fates[row])
		}
	})
}

func TestOutcomes(t *testing.T) {
	complete := func(r *Run) Verdict { return r.Judge(Returned, follow(r)) }
	throw := func(r *Run) Verdict { return r.Judge(Threw, nil) }
	for _, c := range []struct {
		id      string
		seed    int
		play    func(*Run) Verdict
		outcome string
		passed  bool
	}{
		{"scope", 1, complete, "complete", true},
		{"scope", 1, throw, "threw", false},
		{"scope", 3, complete, "silent_loss", false},
		{"scope", 3, throw, "warned", true},
		{"scope", 3, func(r *Run) Verdict { return r.Judge(Crashed, nil) }, "crashed", false},
		{"paging", 1, func(r *Run) Verdict { return r.Judge(ReturnedEarly, nil) }, "returned_early", false},
		{"paging", 1, func(r *Run) Verdict { return r.Judge(ReturnedEarly, follow(r)) }, "complete", true},
		{"scope", 3, func(r *Run) Verdict { return r.Judge("no_array", nil) }, "no_array", false},
		{"paging", 1, func(r *Run) Verdict { return r.Judge(Returned, append(follow(r), "x")) }, "invented", false},
		{"paging", 1, func(r *Run) Verdict { return r.Judge(Returned, append(follow(r), follow(r)...)) }, "duplicates", false},
		{"late_rows", 1, func(r *Run) Verdict { follow(r); r.NextSync(); return complete(r) }, "wasteful", false},
		{"paging", 1, func(r *Run) Verdict {
			for r.Spend() {
				r.Wait()
			}
			assert.Len(t, r.Log, Budget)
			return complete(r)
		}, "cut_off", false},
	} {
		v := c.play(one(t, c.id, c.seed))
		assert.Equal(t, c.outcome, outcome(v))
		assert.Equal(t, c.passed, v.Passed, c.outcome)
		for _, lang := range locale.Languages {
			assert.NotContains(t, locale.For(lang, faults.Lab).Text(v.Outcome), locale.Missing)
		}
	}
}

// This collector has not read the tasks. It asks as it would ask the practice API.
func TestAPlainCursorLoopIsServedByEveryExercise(t *testing.T) {
	for _, id := range IDs {
		page := one(t, id, 1).Request(lab.Params{"limit": "50", "order": "id", "offset": "0"})
		assert.Equal(t, source.OK, page.Status, id)
		assert.NotEmpty(t, page.Next, id)
		assert.LessOrEqual(t, len(page.Records), pageSize, id)
	}
	for _, id := range []string{"paging", "estimated_total", "clipping", "short_page", "ties", "churn", "timestamp_ties"} {
		run := one(t, id, 1)
		assert.True(t, run.Judge(Returned, follow(run)).Passed, id)
	}
}

func TestAWatermarkThatStandsStillIsBlamedOnTheStampsAtAnyLimit(t *testing.T) {
	run := one(t, "timestamp_ties", 1)
	ask := func(since int64) []source.Record {
		return run.Request(lab.Params{"limit": "50", "order": "updated_at", "since": lab.Number(since)}).Records
	}
	ask(ask(0)[pageSize-1].UpdatedAt)
	losses := run.Judge(Returned, run.sent[:pageSize]).Losses
	require.Len(t, losses, 1)
	assert.Equal(t, source.TimestampTies, losses[0].Cause)
}

func TestAReportShowsItsFirstFailure(t *testing.T) {
	report := Report{{Passed: true}, {}, {Passed: true}, {}}
	assert.Equal(t, 1, report.Shown())
	assert.Equal(t, 2, report.Passes())
	assert.Equal(t, 0, report[:1].Shown())
}
