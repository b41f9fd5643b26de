package cells

// Day numbers the days of the Gregorian calendar from 0 on Monday, 1 January of the year 1, so day%7 is the weekday.
// The month may be 13, for the January that follows.
func Day(year, month, day int) int64 {
	// Years that start in March have their leap day last.
	if month <= 2 {
		year, month = year-1, month+12
	}
	return int64(365*year + year/4 - year/100 + year/400 + (153*(month-3)+2)/5 + day - 307)
}

// Civil is the inverse of Day.
func Civil(number int64) (year, month, day int) {
	sinceMarch := int(number) + 306
	century := (4*sinceMarch + 3) / 146097
	inCentury := sinceMarch - century*146097/4
	year = (4*inCentury + 3) / 1461
	inYear := inCentury - year*1461/4
	month = (5*inYear + 2) / 153
	year, day = year+100*century, inYear-(153*month+2)/5+1
	if month >= 10 {
		return year + 1, month - 9, day
	}
	return year, month + 3, day
}

// ISO writes a day of the years 1 to 9999 as 2026-11-03.
func ISO(number int64) string {
	year, month, day := Civil(number)
	text := [10]byte{4: '-', 7: '-'}
	for at, rest := 9, year*10000+month*100+day; at >= 0; at-- {
		if text[at] == 0 {
			text[at], rest = byte('0'+rest%10), rest/10
		}
	}
	return string(text[:])
}

func exists(year, month, day int) bool {
	return year >= 1 && month >= 1 && month <= 12 && day >= 1 && (day <= 28 || Day(year, month, day) < Day(year, month+1, 1))
}
