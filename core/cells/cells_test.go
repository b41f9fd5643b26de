package cells_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/cells"
)

func TestDaysAgreeWithPackageTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.Int64Range(0, cells.Day(9999, 1, 1)).Draw(t, "day")
		for number := from; number < from+365; number++ {
			date := time.Date(1, 1, 1+int(number), 0, 0, 0, 0, time.UTC)
			if cells.ISO(number) != date.Format(time.DateOnly) || cells.Day(date.Year(), int(date.Month()), date.Day()) != number ||
				time.Weekday((number+1)%7) != date.Weekday() {
				t.Fatalf("day %d is %s, not %s", number, date, cells.ISO(number))
			}
		}
	})
}

func TestTimesAgreeWithPackageTime(t *testing.T) {
	layouts := []string{
		time.RFC3339Nano, "2006-01-02 15:04:05.999999999 -0700", "02/Jan/2006:15:04:05.999999999 -0700",
		"Jan 2, 2006, 3:04:05.999999999 PM GMT-07:00", "2.1.2006 15:04:05,999999999-07:00",
	}
	rapid.Check(t, func(t *rapid.T) {
		nanos := rapid.Int64Range(86_400e9, cells.MaxSeconds*1e9-1).Draw(t, "nanos")
		zone := time.FixedZone("", 900*rapid.IntRange(-48, 56).Draw(t, "zone"))
		cell := time.Unix(0, nanos).In(zone).Format(rapid.SampledFrom(layouts).Draw(t, "layout"))
		for _, spelled := range []string{cell, cells.Seconds(nanos)} {
			got, err := new(cells.Times).Read(spelled, 1)
			if err != nil && spelled != cell { // it may look like a spreadsheet's date
				got, err = (&cells.Times{Unit: "s"}).Read(spelled, 1)
			}
			require.NoError(t, err, spelled)
			require.Equal(t, nanos, got, spelled)
		}
	})
}
