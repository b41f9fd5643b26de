package intervals

import (
	"strings"

	"recount/core/cells"
	"recount/core/lab"
)

func iso(day int32) string { return cells.ISO(int64(day)) }

func (m *model) date(number int32) lab.Msg { return spell(number, !m.oneYear) }

func spell(number int32, withYear bool) lab.Msg {
	year, month, day := cells.Civil(int64(number))
	return lab.M(lab.Either(withYear, "date.full", "date.short"), "day", lab.Number(day), "month", monthName(month), "year", lab.Number(year))
}

func monthName(month int) lab.Msg { return lab.M("month." + lab.Number(month)) }

// dates always ends with the year, so that a period can be typed back in as it is shown.
func (m *model) dates(p period) lab.Msg {
	return lab.M("date.period", "start", m.date(p.Start), "end", spell(p.End, true))
}

// write gives periods as the reader takes them.
func write(periods []period, dash, newline string) string {
	lines := make([]string, len(periods))
	for i, p := range periods {
		lines[i] = iso(p.Start) + dash + iso(p.End)
	}
	return strings.Join(lines, newline)
}
