package cells

import "time"

const secondsInDay = 24 * 60 * 60

// dayZero is Monday, 1 January of the year 1, in Unix time.
var dayZero = time.Time{}.Unix()

// Day numbers the days of the Gregorian calendar from 0 on Monday, 1 January of the year 1, so day%7 is the weekday.
// The month may be 13, for the January that follows.
func Day(year, month, day int) int64 {
	midnight := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	return (midnight.Unix() - dayZero) / secondsInDay
}

// Civil is the inverse of Day.
func Civil(number int64) (year, month, day int) {
	year, named, day := time.Unix(dayZero+number*secondsInDay, 0).UTC().Date()
	return year, int(named), day
}

// ISO writes a day of the years 1 to 9999 as 2026-11-03. A table may hold a million, so it does without
// Time.Format, which reads its layout anew each time.
func ISO(number int64) string {
	year, month, day := Civil(number)
	digit := func(n int) byte { return byte('0' + n%10) }
	return string([]byte{
		digit(year / 1000), digit(year / 100), digit(year / 10), digit(year), '-',
		digit(month / 10), digit(month), '-',
		digit(day / 10), digit(day),
	})
}

func exists(year, month, day int) bool {
	if year < 1 || month < 1 || month > 12 || day < 1 {
		return false
	}
	return day <= 28 || Day(year, month, day) < Day(year, month+1, 1)
}
