package limiters

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"recount/core/lab"
	"recount/core/records"
)

func send(t require.TestingT, text, action string) (string, error) {
	v, err := Lab.Check(lab.Params{"arrivals": text})
	require.NoError(t, err)
	change, err := Lab.Act(v, action)
	return change["arrivals"], err
}

func TestSendingByHand(t *testing.T) {
	for _, c := range [][3]string{
		{"", "send:3:0", "0\n"},
		{"0\n", "send:0:1500000000", "0\n1.5\n"},
		{"7 ada\n2 can", "send:1:0", "7 ada\n2 can\n7 can\n"},
		{"time;user\n1700000000,5;a,b\n", "send:0:1", "time;user\n1700000000,5;a,b\n1700000000.500000001;\"a,b\"\n"},
		{"user,path,time\nada,/,3\n", "send:0:0", "time,user\n3,ada\n3,ada\n"},
	} {
		got, err := send(t, c[0], c[1])
		require.NoError(t, err)
		assert.Equal(t, c[2], got)
	}
	for _, action := range []string{"jump", "send:1:0", "send:0:-1", "send:0:9000000000000000000"} {
		_, err := send(t, "1", action)
		assert.Equal(t, "arrivals", lab.Blames(err), action)
	}
}

func TestSendingAddsOneRowToAnyLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := rapid.SampledFrom([][2]string{
			{"", "T"}, {"", "T U"}, {"", "T\tU"}, {"time,user\r\n", "T,U\r"}, {"Log\nuser;time\n", "U;T"}, {"time|user|x\n", "T|U|1"},
		}).Draw(t, "layout")
		text := layout[0]
		for range rapid.IntRange(1, 4).Draw(t, "rows") {
			text += strings.NewReplacer("T", rapid.SampledFrom([]string{"0", "12", "1.25", "0.125"}).Draw(t, "time"),
				"U", rapid.SampledFrom([]string{"ada", "Işık Su", "7"}).Draw(t, "user")).Replace(layout[1]) + "\n"
		}
		before, err := records.Arrivals.Read(lab.Params{"arrivals": text})
		if err != nil {
			t.Skip()
		}
		pause := rapid.SampledFrom([]int{0, second, 1_234_000_000}).Draw(t, "pause")
		text, err = send(t, text, "send:0:"+lab.Number(pause))
		require.NoError(t, err)
		after, err := records.Arrivals.Read(lab.Params{"arrivals": text})
		require.NoError(t, err, text)
		assert.Equal(t, append(before.Values, int64(trafficOf(before).last+pause)), after.Values)
		assert.Equal(t, append(before.IDs, 0), after.IDs)
		assert.Equal(t, before.Names, after.Names)
	})
}
