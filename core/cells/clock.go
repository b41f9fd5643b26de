package cells

import "strings"

const second = 1_000_000_000

// A clock is a time of day.
type clock struct {
	nanos int64
	// east is how many seconds its zone is ahead of UTC, if it has one.
	east  int
	zoned bool
	// short says that it is like 10:30, with neither seconds nor AM or PM.
	short bool
}

// cutClock parts "2026-11-03T10:00:00Z" or an access log's "03/Nov/2026:10:00:00" into a date and the rest. Either may be empty.
func cutClock(cell string) (date, rest string) {
	colon := strings.IndexByte(cell, ':')
	if colon < 0 {
		return cell, ""
	}
	start := colon
	for start > 0 && cell[start-1]-'0' <= 9 {
		start--
	}
	if colon-start == 4 {
		return cell[:colon], cell[colon+1:]
	}
	date = cell[:start]
	for date != "" && (date[len(date)-1] == 'T' || date[len(date)-1] == ' ' || date[len(date)-1] == ',') {
		date = date[:len(date)-1]
	}
	return date, cell[start:]
}

// parseClock reads "8:26", "10:00:01.25Z", "12:00:00 AM" or "10:00:00 +0300".
func parseClock(text string) (c clock, ok bool) {
	var fields [3]int
	count := 0
	for ; count == 0 || count < 3 && strings.HasPrefix(text, ":"); count++ {
		var length int
		fields[count], length, text = leadingNumber(text[min(count, 1):], 2)
		if length < min(count+1, 2) {
			return c, false
		}
	}
	if count == 3 && text != "" && (text[0] == '.' || text[0] == ',') {
		var fraction string
		fraction, text = leadingDigits(text[1:])
		if fraction == "" {
			return c, false
		}
		c.nanos, _, _ = decimal{fraction: fraction}.scaled(9, second)
	}
	hour, text := fields[0], strings.TrimSpace(text)
	c.short = count == 2
	if len(text) >= 2 && text[1]|0x20 == 'm' && (text[0]|0x20 == 'a' || text[0]|0x20 == 'p') && hour >= 1 && hour <= 12 {
		hour %= 12
		if text[0]|0x20 == 'p' {
			hour += 12
		}
		text, c.short = strings.TrimSpace(text[2:]), false
	}
	c.nanos += int64(hour*3600+fields[1]*60+fields[2]) * second
	c.zoned = text != ""
	c.east, ok = parseZone(text)
	return c, ok && count >= 2 && hour < 24 && fields[1] < 60 && fields[2] <= 60
}

// parseZone reads nothing, Z, UTC, GMT, +03, +0300 or +03:00. Other names, such as CST, stand for several zones each.
func parseZone(text string) (east int, ok bool) {
	text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(text, "UTC"), "GMT"), " UTC")
	if text == "" || text == "Z" || text == "z" {
		return 0, true
	}
	hours, length, rest := leadingNumber(text[1:], 2)
	minutes, _, rest := leadingNumber(strings.TrimPrefix(rest, ":"), 2)
	east = hours*3600 + minutes*60
	if text[0] == '-' {
		east = -east
	}
	return east, (text[0] == '+' || text[0] == '-') && length > 0 && rest == "" && hours <= 14 && minutes < 60
}
