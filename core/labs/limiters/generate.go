package limiters

import (
	"math"

	"recount/core/algo/limiter"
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
	limiter.Rule
	*traffic
	dice *random.Rand
	// grain keeps the times round: hundredths of a second, for a period of a minute.
	grain int
}

func newGenerator(r limiter.Rule, dice *random.Rand) *generator {
	return &generator{Rule: r, traffic: &traffic{}, dice: dice, grain: int(math.Pow10(lab.Magnitude(float64(r.Period)) - 3))}
}

// send cuts a stretch of time into count equal parts, and puts one request somewhere in each.
func (g *generator) send(count, from, length int) {
	for i := range count {
		at := from + int((float64(i)+g.dice.Float())*float64(length)/float64(count))
		g.times = append(g.times, max(from, at-at%g.grain))
	}
}

func generate(v lab.Values, r limiter.Rule) (*traffic, error) {
	users, periods := v.Int("users"), v.Int("duration")
	kind := v.Text("traffic")
	if most := float64(users*periods) * float64(botFactor*r.Limit); most > maxGenerated {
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
	from := window * g.Period
	twelfth := g.Period / 12
	switch {
	case habit == "bot":
		g.send(botFactor*g.Limit, from, g.Period)
	case habit == "steady":
		g.send(max(1, g.Limit*4/5), from, g.Period)
	case habit == "bursty":
		g.send(g.dice.Between((g.Limit+1)/2, 2*g.Limit), from+twelfth*g.dice.Intn(11), 2*twelfth)
	// The edge user spends one allowance just before a boundary and one just after, keeps knocking, then rests.
	case window%3 == 0:
		g.send(g.Limit, from+g.Period-twelfth, twelfth)
	case window%3 == 1:
		g.send(g.Limit, from, twelfth)
		g.send(g.Limit*3/2, from+2*twelfth, 9*twelfth)
	default:
		g.send((g.Limit+1)/2, from+4*twelfth, 6*twelfth)
	}
}

// crowdPeriods is how long the visitors take to come and go.
const crowdPeriods = 60

// returnerEvery says that one visitor in so many comes back.
const returnerEvery = 50

// crowd makes visitors who come once. One in fifty spends a whole allowance, and is back for another too soon.
func crowd(r limiter.Rule, visitors, seed int) *traffic {
	g := newGenerator(r, random.New(seed, crowdStream))
	for visitor := range visitors {
		from := int(g.dice.Float() * float64((crowdPeriods-1)*r.Period))
		if visitor%returnerEvery == 0 {
			g.send(r.Limit, from, r.Period/20)
			g.send(r.Limit, from+r.Period/3, r.Period/20)
		} else {
			g.send(g.dice.Between(1, 3), from, r.Period/2)
		}
		g.endUser(len(g.times))
	}
	return g.traffic
}
