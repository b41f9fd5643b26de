package cells

import (
	"strings"

	"recount/core/lab"
)

// The setting that says how to read a date such as 03/11/2026, and its options.
const (
	DateOrder  = "date_order"
	DayFirst   = "day_first"
	MonthFirst = "month_first"
)

// Dates reads days, numbered as Day does. A time of day may follow if it is midnight, as databases write dates.
type Dates struct {
	// Order is DayFirst or MonthFirst. With any other, it is taken from a date that allows only one, such as 25/11/2026.
	Order string
	// settledAt is the line that showed the order, and ambiguous the first date that was taken as day first before then.
	settledAt int
	ambiguous sighting
}

// IsDate reports whether a cell holds a date, with or without a time of day.
func IsDate(cell string) bool {
	date, rest := cutClock(cell)
	_, _, _, _, ok := parseDate(date)
	_, isClock := parseClock(rest)
	return ok && (rest == "" || isClock)
}

// OrderMatters reports whether a cell's date is written in the way that has the day first in some countries only.
func OrderMatters(cell string) bool {
	date, _ := cutClock(cell)
	_, _, _, open, ok := parseDate(date)
	return ok && open
}

// Read implements Column.
func (d *Dates) Read(cell string, line int) (int64, error) {
	date, rest := cutClock(cell)
	if rest != "" {
		if c, ok := parseClock(rest); !ok || c.nanos != 0 {
			return 0, Refuse("", line, "records.not_date", "value", Excerpt(cell))
		}
	}
	year, month, day, open, ok := parseDate(date)
	if !ok {
		return 0, Refuse("", line, "records.not_date", "value", Excerpt(cell))
	}
	if open && !d.known() && day != month {
		d.learn(sighting{cell, line}, day, month)
	}
	if open && d.Order == MonthFirst {
		day, month = month, day
	}
	switch {
	case exists(year, month, day):
		return Day(year, month, day), nil
	case open && exists(year, day, month):
		return 0, Refuse("", line, "records.other_order", "value", Excerpt(cell), "order", lab.M("records."+d.Order))
	}
	return 0, Refuse("", line, "records.no_such_day", "value", Excerpt(cell))
}

func (d *Dates) known() bool { return d.Order == DayFirst || d.Order == MonthFirst }

func (d *Dates) learn(seen sighting, first, second int) {
	switch {
	case first > 12:
		d.Order, d.settledAt = DayFirst, seen.line
	case second > 12:
		d.Order, d.settledAt = MonthFirst, seen.line
	case d.ambiguous.line == 0:
		d.ambiguous = seen
	}
}

// Finish implements Column.
func (d *Dates) Finish() (again bool, err error) {
	ambiguous := d.ambiguous
	d.ambiguous = sighting{}
	if ambiguous.line != 0 && !d.known() {
		return false, Refuse(DateOrder, ambiguous.line, "records.day_or_month", "value", Excerpt(ambiguous.cell))
	}
	return ambiguous.line != 0 && d.Order == MonthFirst, nil
}

// Facts implements Column.
func (d *Dates) Facts() []lab.Msg {
	if d.settledAt == 0 {
		return nil
	}
	return []lab.Msg{lab.M("records.settled", "order", lab.M("records."+d.Order), "line", lab.Number(d.settledAt))}
}

// parseDate reads the day first. open says that it may as well be the month.
func parseDate(text string) (year, month, day int, open, ok bool) {
	parts, lengths, mark, numeric := threeNumbers(text)
	switch {
	case numeric && lengths[0] == 4 && lengths[2] <= 2:
		return parts[0], parts[1], parts[2], false, true
	case numeric && lengths[2] == 4 && lengths[0] <= 2:
		return parts[2], parts[1], parts[0], mark != '.', true
	}
	year, month, day, ok = spelledDate(text)
	return year, month, day, false, ok
}

// threeNumbers reads numbers joined by one of - . and /.
func threeNumbers(text string) (parts, lengths [3]int, mark byte, ok bool) {
	for i := range 3 {
		if i > 0 {
			if text == "" || text[0]-'-' > 2 || i == 2 && text[0] != mark { // the three marks are neighbours in ASCII
				return parts, lengths, mark, false
			}
			mark, text = text[0], text[1:]
		}
		parts[i], lengths[i], text = leadingNumber(text, 4)
		if lengths[i] == 0 {
			return parts, lengths, mark, false
		}
	}
	return parts, lengths, mark, text == "" && lengths[1] <= 2
}

// leadingNumber reads up to most digits.
func leadingNumber(text string, most int) (value, length int, rest string) {
	for length < min(most, len(text)) && text[length]-'0' <= 9 {
		value = value*10 + int(text[length]-'0')
		length++
	}
	return value, length, text[length:]
}

var monthNames = [24]string{
	"january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
	"ocak", "subat", "mart", "nisan", "mayis", "haziran", "temmuz", "agustos", "eylul", "ekim", "kasim", "aralik",
}

// spelledDate reads "3 Nov 2026", "November 3, 2026", "03/Nov/2026" and "3 Kasım 2026".
func spelledDate(text string) (year, month, day int, ok bool) {
	parts := Words(text)
	if len(parts) != 3 || len(parts[2]) != 4 && strings.Contains(text, " ") { // "2026 - Nov 5" is the middle of a period
		return 0, 0, 0, false
	}
	for _, part := range parts {
		number, length, rest := leadingNumber(part, 4)
		switch {
		case rest == "" && length == 4:
			year = number
		case rest == "" && length <= 2:
			day = number
		case len(part) >= 3:
			for i, name := range monthNames[:] {
				if strings.HasPrefix(name, part) {
					month = i%12 + 1
				}
			}
		}
	}
	return year, month, day, year*month*day != 0
}
