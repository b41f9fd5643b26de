package limiters

import (
	"slices"
	"strconv"
	"strings"

	"recount/core/cells"
	"recount/core/lab"
	"recount/core/records"
)

// sendByHand answers "send:<user>:<pause in nanoseconds>" by adding a line to arrivals. The first is at time 0.
func sendByHand(v lab.Values, action string) (lab.Params, error) {
	who, when, _ := strings.Cut(strings.TrimPrefix(action, "send:"), ":")
	user, badUser := strconv.Atoi(who)
	pause, badPause := strconv.Atoi(when)
	if badUser != nil || badPause != nil || user < 0 || pause < 0 {
		return nil, lab.Refuse("arrivals", "error.action")
	}
	if !records.Given(v.Text("arrivals")) {
		return v.Lab.NoData().With(lab.Params{"arrivals": "0\n", "_user": "", "_request": ""}), nil
	}
	a, err := records.Arrivals.Read(v.Changed())
	if err != nil {
		return nil, err
	}
	latest := trafficOf(a).last
	if user >= len(a.Names) || pause > cells.MaxSeconds*second-latest {
		return nil, lab.Refuse("arrivals", "error.action")
	}
	a.Values = append(a.Values, int64(latest+pause))
	a.IDs = append(a.IDs, int32(user))
	return extended(v.Changed(), a).With(lab.Params{"_user": who, "_request": strconv.Itoa(len(a.Values))}), nil
}

// extended returns the parameters to change so that they read as a, whose last row is new. The learner's own lines
// are kept if a plain line fits under them. If they are arranged otherwise, all the rows are written out afresh.
func extended(params lab.Params, a *records.Rows) lab.Params {
	fresh := records.Arrivals.Write(a)
	text := strings.TrimRight(params["arrivals"], "\r\n")
	separator := ","
	for _, candidate := range []string{" ", ",", ";", "\t"} {
		if strings.Contains(lastLine(text), candidate) {
			separator = candidate
		}
	}
	line := strings.Replace(strings.TrimSuffix(lastLine(fresh["arrivals"]), ","), ",", separator, 1)
	longer := lab.Params{"arrivals": text + "\n" + line + "\n"}
	b, err := records.Arrivals.Read(params.With(longer))
	if err == nil && slices.Equal(a.Values, b.Values) && slices.Equal(a.IDs, b.IDs) && slices.Equal(a.Names, b.Names) {
		return longer
	}
	return fresh
}

func lastLine(text string) string {
	text = strings.TrimSuffix(text, "\n")
	return text[strings.LastIndexByte(text, '\n')+1:]
}
