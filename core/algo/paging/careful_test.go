package paging

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// numbers serves the rows 1 to size, three to a page. Its cursor is the next row.
type numbers struct {
	size   int
	narrow bool
	// mishaps befall the requests in turn.
	mishaps []string
	// overQuota lasts until a wait.
	overQuota bool
}

func (n *numbers) SeesAll() bool { return !n.narrow }

func (n *numbers) Wait() { n.overQuota = false }

func (n *numbers) Query(after *int) (Page[int, int], error) {
	if after == nil {
		return n.Continue(1)
	}
	return n.Continue(*after + 1)
}

func (n *numbers) Continue(from int) (Page[int, int], error) {
	mishap := "none"
	if len(n.mishaps) > 0 {
		mishap, n.mishaps = n.mishaps[0], n.mishaps[1:]
	}
	n.overQuota = n.overQuota || mishap == "quota"
	page := Page[int, int]{Total: n.size - from + 1}
	switch {
	case n.overQuota:
		return Page[int, int]{}, ErrOverQuota
	case mishap == "lost":
		return Page[int, int]{}, errors.New("no reply")
	case mishap == "empty":
		page.Next = from
		return page, nil
	}
	for row := from; row < min(from+3, n.size+1); row++ {
		page.Rows = append(page.Rows, row)
	}
	if from+3 <= n.size && mishap != "no_cursor" {
		page.Next = from + 3
	}
	return page, nil
}

func TestCarefulBringsEveryRowOrSaysSo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mishaps := rapid.SliceOf(rapid.SampledFrom([]string{"none", "quota", "lost", "empty", "no_cursor"})).Draw(t, "mishaps")
		api := &numbers{size: rapid.IntRange(0, 30).Draw(t, "size"), mishaps: mishaps}
		got := 0
		err := Careful(api, func(row int) {
			got++
			require.Equal(t, got, row)
		})
		if len(mishaps) < patience-1 {
			require.NoError(t, err)
		}
		if err == nil {
			assert.Equal(t, api.size, got)
		}
	})
}

func TestCarefulFailsLoudly(t *testing.T) {
	got := 0
	count := func(int) { got++ }
	require.ErrorIs(t, Careful(&numbers{size: 7, narrow: true}, count), ErrPartial)
	assert.Equal(t, 7, got)
	assert.ErrorIs(t, Careful(&numbers{size: 7, mishaps: []string{"lost", "lost", "lost", "lost", "lost"}}, count), ErrStuck)
}

func TestLookBackTakesAStampThatExists(t *testing.T) {
	stamps := []int64{120, 60, 180, 60}
	assert.Equal(t, int64(120), LookBack(stamps, 180, 60))
	assert.Equal(t, int64(60), LookBack(stamps, 180, 61))
	assert.Zero(t, LookBack(stamps, 180, 121))
}
