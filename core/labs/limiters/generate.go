package limiters

import (
	"math"

	"recount/core/lab"
	"recount/core/random"
)

// maxGenerated bounds the requests that the lab makes up.
const maxGenerated = 3_000_000

// The habits of generated users. Mixed traffic takes them in turn.
var habits = [...]string{"edge", "bursty", "steady", "bot"}

// botFactor is how many times the limit a bot sends. No habit sends more.
const botFactor = 4

// generator writes traffic in proportion to the rule, so that it tests any rule equally hard.
type generator struct {
	rule
	*traffic
	dice *random.Rand
	// grain keeps the times round: hundredths of a second, for a period of a minute.
	grain int
}

func newGenerator(r rule, dice *random.Rand) *generator {
	return &generator{rule: r, traffic: &traffic{}, dice: dice, grain: int(math.Pow10(lab.Magnitude(float64(r.period)) - 3))}
}

// send cuts a stretch of time into count equal parts, and puts one request somewhere in each.
func (g *generator) send(count, from, length int) {
	for i := range count {
		at := from + int((float64(i)+g.dice.Float())*float64(length)/float64(count))
		g.times = append(g.times, max(from, at-at%g.grain))
	}
}

func generate(v lab.Values, r rule) (*traffic, error) {
	users, periods, kind := v.Int("users"), v.Int("duration"), v.Text("traffic")
	if most := float64(users*periods) * float64(botFactor*r.limit); most > maxGenerated {
		return nil, lab.Refuse("limit", "error.traffic", "requests", most, "most", maxGenerated)
	}
	if float64(periods)*v.Float("period") > 100*yearSeconds {
		return nil, lab.Refuse("duration", "error.century")
	}
	habit := func(user int) string {
		if kind == "mixed" {
			return habits[user%len(habits)]
		}
		return kind
	}
	g := newGenerator(r, nil)
	g.habit = habit
	for user := range users {
		g.dice = random.New(v.Int("seed"), firstUserStream+user)
		for window := range periods {
			g.fillWindow(habit(user), window)
		}
		g.endUser(len(g.times))
	}
	return g.traffic, nil
}

func (g *generator) fillWindow(habit string, window int) {
	from, moment := window*g.period, g.period/12
	switch {
	case habit == "bot":
		g.send(botFactor*g.limit, from, g.period)
	case habit == "steady":
		g.send(max(1, g.limit*4/5), from, g.period)
	case habit == "bursty":
		g.send(g.dice.Between((g.limit+1)/2, 2*g.limit), from+moment*g.dice.Intn(11), 2*moment)
	// The edge user spends one allowance just before a boundary and one just after, keeps knocking, then rests.
	case window%3 == 0:
		g.send(g.limit, from+g.period-moment, moment)
	case window%3 == 1:
		g.send(g.limit, from, moment)
		g.send(g.limit*3/2, from+2*moment, 9*moment)
	default:
		g.send((g.limit+1)/2, from+4*moment, 6*moment)
	}
}

// crowdPeriods is how long the visitors take to come and go.
const crowdPeriods = 60

// returnerEvery says that one visitor in so many comes back.
const returnerEvery = 50

// crowd makes visitors who come once. One in fifty spends a whole allowance, and is back for another too soon.
func crowd(r rule, visitors, seed int) *traffic {
	g := newGenerator(r, random.New(seed, crowdStream))
	for visitor := range visitors {
		from := int(g.dice.Float() * float64((crowdPeriods-1)*r.period))
		if visitor%returnerEvery == 0 {
			g.send(r.limit, from, r.period/20)
			g.send(r.limit, from+r.period/3, r.period/20)
		} else {
			g.send(g.dice.Between(1, 3), from, r.period/2)
		}
		g.endUser(len(g.times))
	}
	return g.traffic
}
