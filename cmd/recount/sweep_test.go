package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const acrossTheLimit = "sweep warehouse loans=1000..20001000:10000000 --metric "

func TestASweepSaysWhichPointsAreScaled(t *testing.T) {
	const note = "2 of the 3 points are scaled from a sample, not counted row by row, starting at loans=10001000."
	_, stdout, stderr := recount(acrossTheLimit+"cycles.full_3.lag_h --format json", "")
	assert.Equal(t, note+"\n", stderr)
	assert.Regexp(t, `"x":1000,"y":[\d.]+,"scaled":false},{"x":10001000,"y":[\d.]+,"scaled":true}`, stdout)
	assert.Contains(t, stdout, `"scaled":{"points":2,"note":"`+note+`"}`)

	_, stdout, _ = recount(acrossTheLimit+"cycles.full_3.lag_h --format csv", "")
	assert.Regexp(t, `^loans,cycles.full_3.lag_h,scaled\n1000,[\d.]+,false\n10001000,[\d.]+,true\n`, stdout)
}

func TestASweepOfAnExactCellSaysNothingOfSamples(t *testing.T) {
	for _, metric := range []string{"steps.pull_members.rows_out", "basis.loans.rows", "reports.overdue.runs_per_day"} {
		status, stdout, stderr := recount(acrossTheLimit+metric+" --format json", "")
		assert.Zero(t, status)
		assert.NotContains(t, stdout+stderr, "scaled", metric)
	}
}
