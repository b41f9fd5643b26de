package lab

import (
	"math"
	"strings"
)

// Beside is F for a value that is judged against limits. It adds decimals until rounding cannot carry the value onto
// a limit or across it, so that a lag of 4.0001 hours is not shown as the 4.00 that a report would accept.
func Beside(value float64, digits int, limits ...float64) Fixed {
	const mostDigits = 15
	for _, limit := range limits {
		if value == limit {
			_, fraction, _ := strings.Cut(Number(limit), ".")
			digits = max(digits, len(fraction))
			continue
		}
		for digits < mostDigits && math.Abs(value-limit)*math.Pow10(digits) < 0.51 {
			digits++
		}
	}
	return F(value, digits)
}
