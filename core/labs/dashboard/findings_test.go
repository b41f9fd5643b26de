package dashboard_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/labtest"
)

func TestFindingsStayTrueAwayFromTheDefaults(t *testing.T) {
	for _, c := range []struct{ params, finding, want string }{
		{"", "headline", "waits 11.6 ms. Asking all six afresh takes 1,091.6 ms"},
		{"cached=", "headline", "1,091.6 ms of live queries are work for 21.8 processes, and it has 12"},
		{"cached=", "stampede", "Nothing is cached"},
		{"cached=", "failure", "Nothing is cached"},
		{"cached=online", "headline", "still shows midnight’s"},
		{"cached=online,counters,countries hour=0", "headline", "At 00:00 the page happens to be right"},
		{"cached=online", "failure", "yesterday’s figures stand all day"},
		{"fail=countries hour=7.25", "headline", "“Countries” failed, so at 07:15"},
		{"rate=0.2", "stampede", "No stampede"},
		{"pool=1", "stampede", "No two refreshes overlap"},
		{"pool=1 fail=counters", "stampede", "No two refreshes overlap"},
		{"", "failure", "when the truth is 2,124"},
		{"gap_ms=150", "failure", "only by accident"},
		{"gap_ms=150", "policies", "With 150 ms between"},
		{"hour=24", "days", "a day is just beginning"},
		{"active=0", "days", "nobody had come"},
		{"hour=24", "census", "the day that has just ended"},
		{"issued=2125", "census", "1.0005 times"},
		{"", "census", "178.5 times the 2,124"},
		{"active=0", "census", "not one counter"},
		{"issued=2124", "census", "both ways of counting give 2,124"},
	} {
		assert.Contains(t, labtest.Finding(run(t, c.params), c.finding), c.want, c.params)
	}
}

func TestTheAdviceInWords(t *testing.T) {
	for _, c := range []struct{ params, finding, want string }{
		{"", "remedy", "cache “Active counters” and “Countries”, and ask the rest live. You already do, which saves each view 1,080.0 ms"},
		{busySite, "headline", "No choice of tiles lets this pool keep up"},
		{busySite, "headline", "work for 10.0 processes; the pool has 8"},
		{busySite, "remedy", "saves each view 300.0 ms and the database 599,999.70 s a day. Even then the pool’s load is 125.0%: it takes 15"},
		{busySite + " rate=1", "headline", "At the day’s average of 23.1 views a second, 350.0 ms of live queries are work for 8.1 processes"},
		{"rate=1000", "remedy", "cache “Visitors yesterday”, “Active counters” and “Countries”"},
		{"cached= counters_ms=1 countries_ms=1 yesterday_ms=1", "remedy", "ask every tile live. You already do."},
		{"cached=yesterday,counters,countries", "remedy", "Your choice is no slower"},
		{"cached=online,counters,countries", "remedy", "stays right all day"},
		{"online_ms=150", "remedy", "only a faster query"},
		{"budget_ms=11.59", "headline", "waits 11.60 ms, over its budget of 11.59"},
	} {
		assert.Contains(t, labtest.Finding(run(t, c.params), c.finding), c.want, c.params)
	}
}
