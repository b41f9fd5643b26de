package limiters

import (
	"math"
	"strconv"
	"strings"

	"recount/core/lab"
)

// All times are whole nanoseconds.
const second = 1_000_000_000

func nanos(seconds float64) int { return int(math.Round(seconds * second)) }

func seconds(nanos int) float64 { return float64(nanos) / second }

// decimals returns the digits after the point of a time in seconds, without trailing zeros.
func decimals(nanos int) string {
	return strings.TrimRight(strconv.Itoa(second + nanos%second)[1:], "0")
}

// exactCell is a time in seconds for a data set. A float has too few digits for the nanoseconds of a Unix time.
func exactCell(nanos int) any {
	if nanos%second == 0 {
		return nanos / second
	}
	return lab.M("seconds.exact", "whole", strconv.Itoa(nanos/second), "decimals", decimals(nanos))
}

// exactText is a time in seconds for a sentence, where a float is shown with at most twelve digits.
func exactText(nanos int) any {
	if nanos%second == 0 || nanos%1000 == 0 && nanos < 1e6*second {
		return seconds(nanos)
	}
	return lab.M("seconds.exact", "whole", nanos/second, "decimals", decimals(nanos))
}

// digits is how many decimals of a second show a thousandth of the period, and at least two.
func (m *model) digits() int { return max(2, 3-lab.Magnitude(seconds(m.Period))) }

// tidy gives a time in seconds, to three significant digits.
func tidy(nanos int) float64 { return lab.Significant(seconds(nanos), 3) }
