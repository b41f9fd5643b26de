package limiters

import (
	"strconv"
	"strings"

	"recount/core/lab"
	"recount/core/records"
)

// addButtons offers to send a request as a user: at the time of the latest one, or after a pause.
func (m *model) addButtons(c *lab.Canvas, user int) {
	action := "send:" + strconv.Itoa(user) + ":"
	c.Button(lab.Button{Label: lab.M("hand.send"), Action: action + "0"})
	if m.own {
		for _, pause := range []int{m.period / 60, m.period / 5} {
			c.Button(lab.Button{Label: lab.M("hand.wait", "seconds", tidy(pause)), Action: action + strconv.Itoa(nanos(tidy(pause)))})
		}
		c.Button(lab.Button{Label: lab.M("hand.clear"), Set: lab.Params{"arrivals": "", "_user": "", "_request": ""}})
	}
}

// tidy gives a time in seconds, to three significant digits.
func tidy(nanos int) float64 { return lab.Significant(seconds(nanos), 3) }

// sendByHand answers "send:<user>:<pause in nanoseconds>" by adding a line to arrivals. The first is at time 0.
func sendByHand(v lab.Values, action string) (lab.Params, error) {
	who, when, _ := strings.Cut(strings.TrimPrefix(action, "send:"), ":")
	user, badUser := strconv.Atoi(who)
	pause, badPause := strconv.Atoi(when)
	if badUser != nil || badPause != nil || user < 0 || pause < 0 {
		return nil, lab.Refuse("arrivals", "error.action")
	}
	text := v.Text("arrivals")
	if !records.Given(text) {
		return lab.Params{"arrivals": "0\n", "_user": "", "_request": ""}, nil
	}
	a, err := records.ReadArrivals("arrivals", text)
	if err != nil {
		return nil, err
	}
	latest := trafficOf(a).last
	if user >= len(a.Names) || pause > records.MaxSeconds*second-latest {
		return nil, lab.Refuse("arrivals", "error.action")
	}
	a.Nanos, a.Users = append(a.Nanos, int64(latest+pause)), append(a.Users, int32(user))
	return lab.Params{"arrivals": extended(text, a), "_user": who, "_request": strconv.Itoa(len(a.Nanos))}, nil
}

// extended returns a text that reads as a, whose last row is new. The learner's own lines are kept if a plain
// line fits under them. If their columns are arranged otherwise, all the rows are written out afresh.
func extended(text string, a *records.Arrivals) string {
	last := len(a.Nanos) - 1
	text = strings.TrimRight(text, "\r\n")
	separator := ","
	for _, candidate := range []string{" ", ",", ";", "\t"} {
		if strings.Contains(text[strings.LastIndexByte(text, '\n')+1:], candidate) {
			separator = candidate
		}
	}
	text += "\n" + line(a, last, separator)
	if b, err := records.ReadArrivals("", text); err == nil && len(b.Nanos) == len(a.Nanos) {
		same := 0
		for same <= last && b.Nanos[same] == a.Nanos[same] && b.Names[b.Users[same]] == a.Names[a.Users[same]] {
			same++
		}
		if same > last {
			return text
		}
	}
	fresh := []byte("time,user\n")
	for row := range a.Nanos {
		fresh = append(fresh, line(a, row, ",")...)
	}
	return string(fresh)
}

// line writes one row. The time is exact, which a float would not be for a Unix time.
func line(a *records.Arrivals, row int, separator string) string {
	at, name := int(a.Nanos[row]), a.Names[a.Users[row]]
	text := strconv.Itoa(at/second) + "." + decimals(at)
	if strings.ContainsAny(name, "\",;\t|"+separator) {
		name = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return strings.TrimSuffix(text, ".") + lab.Either(name == "", "", separator+name) + "\n"
}
