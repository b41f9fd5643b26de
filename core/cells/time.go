package cells

import (
	"slices"
	"strings"

	"recount/core/lab"
)

// MaxSeconds is the latest time. It admits Unix times, and leaves room in 64 bits of nanoseconds to add periods.
const MaxSeconds = 4_000_000_000

// TimeUnit is the setting that says what a time's number counts.
const TimeUnit = "time_unit"

// A unit is times × 10^places nanoseconds.
type unit struct {
	id     string
	places int
	times  int64
	// spellings are its words in a heading.
	spellings string
}

var units = []unit{
	{"s", 9, 1, "s sec secs second seconds sn saniye"},
	{"ms", 6, 1, "ms msec msecs milli millis millisecond milliseconds milisaniye"},
	{"us", 3, 1, "us usec usecs micro micros microsecond microseconds mikrosaniye"},
	{"ns", 0, 1, "ns nsec nsecs nano nanos nanosecond nanoseconds nanosaniye"},
	{"min", 10, 6, "min mins minute minutes dk dakika"},
}

// TimeUnits are the options of TimeUnit.
func TimeUnits() []string {
	var ids []string
	for _, u := range units {
		ids = append(ids, u.id)
	}
	return ids
}

// UnitNamed returns the unit that a word spells, or "".
func UnitNamed(word string) string {
	for _, u := range units {
		if slices.Contains(strings.Fields(u.spellings), word) {
			return u.id
		}
	}
	return ""
}

// The forms of a time, which are also the keys of what is said about them. One column has one form.
const (
	formNumber = "records.form.number"
	formClock  = "records.form.clock"
	formLocal  = "records.form.local"
	formZoned  = "records.form.zoned"
)

// Times reads nanoseconds: since 1970 for a date and time, since midnight for a time of day, and since 0 for a number.
type Times struct {
	// Unit is one of TimeUnits. With any other, it is taken from the Heading, and is otherwise seconds.
	Unit    string
	Heading string
	// DecimalMark is the one to take where the numbers show none.
	DecimalMark byte
	Dates       Dates

	marks marks
	form  string
	unit  unit
	// assumed says that neither the setting nor the heading gave the unit, and epochDigits how many digits showed it instead.
	assumed     bool
	epochDigits int
	previous    int64
	// date is the last one read, and day its number. A log has the same on line after line.
	date string
	day  int64
}

// IsTime reports whether a cell holds a number, a time of day, or a date and a time.
func IsTime(cell string) bool {
	date, rest := cutClock(cell)
	if rest == "" {
		return IsNumber(cell)
	}
	_, ok := parseClock(rest)
	return ok && (date == "" || IsDate(date))
}

// IsClock reports whether a cell holds a time of day and no date.
func IsClock(cell string) bool {
	_, ok := parseClock(cell)
	return ok
}

// Read implements Column.
func (t *Times) Read(cell string, line int) (nanos int64, err error) {
	form := formNumber
	if date, rest := cutClock(cell); rest == "" {
		nanos, err = t.number(cell, line)
	} else {
		nanos, form, err = t.stamp(sighting{cell, line}, date, rest)
	}
	switch {
	case err != nil:
		return 0, err
	case t.form != "" && form != t.form:
		return 0, Refuse("", line, "records.mixed_times", "value", Excerpt(cell))
	case form == formClock && t.previous-nanos > 12*3600*second:
		return 0, Refuse("", line, "records.midnight", "value", Excerpt(cell))
	}
	t.form, t.previous = form, nanos
	return nanos, nil
}

func (t *Times) number(cell string, line int) (int64, error) {
	d, ok := t.marks.parse(cell, line)
	switch {
	case !ok:
		return 0, Refuse("", line, "records.not_time", "value", Excerpt(cell))
	case d.exponent >= 9 && d.exponent > len(d.fraction) && Rounded(cell):
		return 0, Refuse("", line, "records.rounded", "value", Excerpt(cell))
	case t.unit.id == "" && !t.chooseUnit(d):
		return 0, Refuse(TimeUnit, line, "records.odd_unit", "value", Excerpt(cell))
	}
	value, _, within := d.scaled(t.unit.places, MaxSeconds*second/t.unit.times)
	switch {
	case t.assumed && !within || t.epochDigits != 0 && len(d.whole) != t.epochDigits:
		return 0, Refuse(TimeUnit, line, "records.which_unit", "value", Excerpt(cell))
	case !within:
		return 0, Refuse("", line, "records.too_late", "value", Excerpt(cell), "most", lab.Number(int64(MaxSeconds)))
	}
	return value * t.unit.times, nil
}

// chooseUnit looks at the heading and the first number, and reports whether it is sure.
func (t *Times) chooseUnit(first decimal) bool {
	id, words := t.Unit, Words(t.Heading)
	says := func(list string) bool {
		return slices.ContainsFunc(strings.Fields(list), func(word string) bool { return slices.Contains(words, word) })
	}
	if !slices.Contains(TimeUnits(), id) {
		id = ""
		for _, word := range words {
			if named := UnitNamed(word); named != "" && t.Heading != "msec" { // Nginx's msec counts seconds
				id = named
			}
		}
	}
	if id == "" {
		// A spreadsheet counts days from 1900, and gives the time of day as a long fraction.
		serial := len(first.whole) == 5 && first.whole[0] == '4' && len(first.fraction) >= 5
		compact := len(first.whole) == 14 && strings.HasPrefix(first.whole, "20") // as in 20261103100000
		if serial || compact || says("h hr hour hours day days saat gun ticks") {
			return false
		}
		id, t.assumed = "s", true
		// Only one unit makes a Unix time of this century of such a number.
		epoch := map[int]string{13: "ms", 16: "us", 19: "ns"}[len(first.whole)]
		if epoch != "" && says("timestamp stamp ts epoch unix damgasi") {
			id, t.epochDigits = epoch, len(first.whole)
		}
	}
	t.unit = units[slices.Index(TimeUnits(), id)]
	return true
}

func (t *Times) stamp(seen sighting, date, rest string) (nanos int64, form string, err error) {
	c, ok := parseClock(rest)
	switch {
	case !ok || date == "" && c.zoned || date != "" && date != t.date && !IsDate(date):
		return 0, "", Refuse("", seen.line, "records.not_time", "value", Excerpt(seen.cell))
	case date == "" && c.short && t.form == "" && c.nanos < 3600*second: // a stopwatch starts so too
		return 0, "", Refuse("", seen.line, "records.stopwatch", "value", Excerpt(seen.cell))
	case date == "":
		return c.nanos, formClock, nil
	case date != t.date:
		t.date = date
		t.day, err = t.Dates.Read(date, seen.line)
		if err != nil {
			return 0, "", err
		}
	}
	seconds := (t.day-Day(1970, 1, 1))*86_400 - int64(c.east) + c.nanos/second
	if seconds < 0 || seconds >= MaxSeconds {
		return 0, "", Refuse("", seen.line, "records.other_century", "value", Excerpt(seen.cell))
	}
	return seconds*second + c.nanos%second, lab.Either(c.zoned, formZoned, formLocal), nil
}

// Finish implements Column.
func (t *Times) Finish() (again bool, err error) {
	t.date, t.previous = "", 0
	if t.form == formNumber {
		return t.marks.settle(t.DecimalMark)
	}
	return t.Dates.Finish()
}

// Facts implements Column.
func (t *Times) Facts() []lab.Msg {
	return slices.Concat([]lab.Msg{lab.M(t.form, "unit", lab.M("records.unit."+t.unit.id))}, t.marks.facts, t.Dates.Facts())
}

// UnitInUse is the unit that numbers are being read in, or "".
func (t *Times) UnitInUse() string { return t.unit.id }

// Seconds writes nanoseconds as exact seconds, which a float would not be for a Unix time.
func Seconds(nanos int64) string {
	fraction := strings.TrimRight(lab.Number(second + nanos%second)[1:], "0")
	return strings.TrimSuffix(lab.Number(nanos/second)+"."+fraction, ".")
}
