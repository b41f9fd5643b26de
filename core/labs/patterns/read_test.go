package patterns

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/labtest"
)

func TestBadInputIsNamed(t *testing.T) {
	for query, want := range map[string]string{
		"pattern=two_sum&values=1\n2.5":                           "(values): line 2: “2.5” is not a whole number",
		"pattern=two_sum&values=3\n1,200\n5":                      "line 2: “1,200” could be one number or several",
		"pattern=two_sum&values=3\n1\u00a0200\u00a0300":           "could be one number",
		"pattern=two_sum&values=kg\n2,5\n1,75":                    "line 2: “2,5” could be",
		"pattern=two_sum&values=id,kg\n1\n2":                      "line 1: “id” is not",
		"pattern=two_sum&values=seven":                            "is not a whole number",
		"pattern=grid_path&grid=..S":                              "mark a start",
		"pattern=two_sum&values=1,000":                            "“,000” looks like",
		"pattern=two_sum&values=-9223372036854775808":             "is not a whole number",
		"pattern=two_sum&values=9007199254740992,-1":              "add up to more than",
		"pattern=min_capacity&values=1,-2":                        "“-2” is negative",
		"pattern=min_capacity&days=0":                             "(days)",
		"pattern=best_window&values=1,2":                          "(window): a window of 3 does not fit in 2 values",
		"pattern=grid_path&grid=S.\n.\n.G":                        "(grid): line 2: the row",
		"pattern=grid_path&grid=S.\nxG":                           "line 2: “x” is not a cell",
		"pattern=grid_path&grid=SS":                               "a second “S”",
		"pattern=grid_path&grid=10":                               "mark a start",
		"pattern=grid_path&size=0":                                "(size): this pattern needs",
		"pattern=grid_path&size=2000":                             "(size): this pattern takes at most 1,000,000",
		"pattern=descendants&size=0":                              "(size): this pattern needs",
		"pattern=descendants&links=a>b\nc":                        "(links): line 2: “c” is not a link",
		"pattern=descendants&links=a>b>c":                         "is not a link",
		"pattern=descendants&links=a>":                            "is not a link",
		"pattern=descendants&links=a>b&root=z":                    "(root): no link names “z”",
		"pattern=anagrams&text=" + strings.Repeat("a", 1001):      "1,000 letters",
		"pattern=brackets&text=" + strings.Repeat("(", 1_000_001): "(text): this pattern takes at most",
	} {
		assert.Contains(t, labtest.Refusal(t, Lab, link(t, query)), want)
	}
}

func TestAFirstPositionIsAlwaysSaid(t *testing.T) {
	for query, want := range map[string]struct {
		answer any
		said   string
	}{
		"pattern=lower_bound&target=3&values=100: 1,3,5":          {101, "Positions count from 100, the number before the colon."},
		"pattern=lower_bound&target=3&values=100: 1,3,5&offset=7": {101, "Positions count from 100, the number before the colon."},
		"pattern=lower_bound&target=3&values=1,3,5&offset=7":      {8, "Positions count from 7, since “First position” is set"},
		"pattern=two_sum&target=8&values=100: 1,3,5":              {"1, 2", "which only the lower bound uses"},
	} {
		r := labtest.Run(t, Lab, link(t, query))
		assert.Equal(t, want.answer, cell(r, "right", "value"), query)
		assert.Contains(t, labtest.Finding(r, "input"), want.said)
	}
	assert.Contains(t, labtest.Refusal(t, Lab, link(t, "pattern=lower_bound&values=9999999999: 1")), "above the limit")
	assert.Contains(t, labtest.Refusal(t, Lab, link(t, "pattern=lower_bound&values=1: 5%0A2: 6")), "line 2")
}
