package limiters

import (
	"recount/core/algo/limiter"
	"recount/core/lab"
)

// drawStoreDown takes the store away from a bucket for the middle third of the strip.
func drawStoreDown(c *lab.Canvas) {
	const from, until = 40, 80
	open := !c.Switch("_down_closed")
	s := newStrip(c, 26, evenly(5, 2*minute, 10), func() limiter.Limiter {
		return &unreachable{limiter.NewTokenBucket(smallRule), from * second, until * second, open}
	})
	s.sound = playSmall(s.times, small(byBucket)())
	s.step("_down")
	s.span(from, until, 0, s.refusedY()+12, lab.Warn).With(lab.Soft)
	s.caption((from+until)/2, 12, lab.M("down.label"), lab.Ink).With(lab.Thick)
	s.drawTime()
	s.drawRequests()
	s.tell(lab.Either(from <= s.now && s.now < until, "down", "bucket"))
	s.concludeWrong("down.result")
}

// drawSetBack sets a bucket's clock back, under a user who keeps to the rule.
func drawSetBack(c *lab.Canvas) {
	const at, epoch, height = 30, 2 * minute, 56
	back := c.Knob("_back_by", 0, 90, 90)
	if c.Switch("_back_fix") {
		back = 0
	}
	s := newStrip(c, height+8, evenly(5, 2*minute, smallInterval), func() limiter.Limiter {
		return &wallClock{Limiter: limiter.NewTokenBucket(smallRule), epoch: epoch * second, at: at * second, step: back * second}
	})
	s.sound = playSmall(s.times, small(byBucket)())
	s.step("_back", at)
	s.drawTime()
	reading := func(now, behind int) lab.Point {
		return lab.Point{X: s.x(now), Y: 4 + height*float64(2*minute-now+behind)/(3*minute)}
	}
	clock := []lab.Point{reading(0, 0), reading(min(s.now, at), 0)}
	if s.now >= at {
		clock = append(clock, reading(at, back), reading(s.now, back))
		s.span(at, min(s.now, at+back), 0, height+6, lab.Warn).With(lab.Soft).Named("behind")
	}
	c.Path(clock, lab.Accent).With(lab.Thick).Named("clock" + lab.Number(s.now))
	c.Text(0, 8, lab.M("back.clock"), lab.Accent)
	if back > 0 && s.now > at {
		s.caption(at+back/2, 8+lab.LineHeight, lab.M("back.dry"), lab.Ink).Named("dry")
	}
	s.drawRequests()
	s.tell("bucket")
	if s.now == at {
		c.Say(lab.M(lab.Either(back > 0, "back.steps", "back.steady"), "at", at, "by", back))
	}
	s.concludeWrong("back.result")
}

// drawForgetting shows how long a bucket stays in memory after each request of a user who pauses.
func drawForgetting(c *lab.Canvas) {
	idle := c.Knob("_forget_after", 10, minute, 15)
	s := newStrip(c, 40, append(evenly(3, 24, closest), evenly(45, 66, closest)...), func() limiter.Limiter {
		return &evicting{TokenBucket: limiter.NewTokenBucket(smallRule), idle: idle * second}
	})
	s.sound = playSmall(s.times, small(byBucket)())
	s.step("_forget")
	s.drawTime()
	c.Text(s.x(0), 8, lab.M("forget.title"), lab.Muted)
	born := s.times[0]
	for i, at := range s.times[:s.answered] {
		if i+1 < s.answered && s.times[i+1] < at+idle {
			continue
		}
		s.span(born, at+idle, 20, 18, lab.Accent).With(lab.Soft | lab.Outline).Named("life" + lab.Number(born))
		c.Cross(s.x(at+idle), 29, 4, lab.Ink).Named("end" + lab.Number(born))
		born = s.times[min(i+1, len(s.times)-1)]
	}
	s.drawRequests()
	s.tell(lab.Either(s.arriving > 0 && s.now >= s.times[s.arriving-1]+idle, "forget", "bucket"))
	s.concludeWrong("forget.result")
}

// drawAlmost fills an empty bucket for exactly the time of one token, and then looks closely at what it holds.
func drawAlmost(c *lab.Canvas) {
	const period, quarters = 3600 * second, 4
	capacity, whole := c.Knob("_almost_limit", 1, 6, 3), c.Switch("_almost_fix")
	interval := period / capacity
	earned := floatRefill(capacity, period)
	if whole {
		earned = wholeRefill(capacity, period)
	}
	at := c.Step("_almost", quarters+1, quarters+1)
	c.Height = 132
	left, right := 2.0, c.Width-2
	waited := min(at, quarters)
	c.Text(left, 8, lab.M("almost.title"), lab.Muted)
	c.Rect(left, 20, right-left, 22, lab.Muted).With(lab.Outline)
	c.Rect(left, 20, (right-left)*float64(waited)/quarters, 22, lab.Accent).Named("filled")
	c.Conclude(lab.BadIf(earned < 1), lab.M(lab.Either(earned < 1, "almost.late", "almost.on_time"), "wait", interval/second))
	if at <= quarters {
		c.Say(lab.M("almost.waits", "waited", interval*waited/quarters/second, "wait", interval/second))
		return
	}
	one := c.Width - 50
	end := one
	if earned < 1 {
		end -= 60
	}
	c.Polygon([]lab.Point{{X: right - 3, Y: 43}, {X: right, Y: 43}, {X: right, Y: 78}, {X: left, Y: 78}}, lab.Muted).With(lab.Soft)
	c.Rect(left, 78, right-left, 30, lab.Muted).With(lab.Outline)
	c.Rect(left, 78, end-left, 30, lab.BadIf(earned < 1)).With(lab.Soft | lab.Outline).Named("close_up")
	c.Text(end-6, 93, lab.F(earned, -1), lab.Ink).With(lab.End | lab.Mono).Named("earned")
	c.Line(one, 74, one, 114, lab.Ink).With(lab.Thick)
	c.Text(one, 123, lab.M("almost.one"), lab.Ink).With(lab.Middle)
	c.Say(lab.M("almost.close"))
}

// wholeRefill counts the tokens that an emptied bucket of whole numbers gives after exactly the time of one.
func wholeRefill(capacity, period int) float64 {
	bucket := limiter.NewTokenBucket(limiter.Rule{Limit: capacity, Period: period})
	for range capacity {
		bucket.Allow(0)
	}
	for tokens := 0.0; ; tokens++ {
		ok, _ := bucket.Allow(period / capacity)
		if !ok {
			return tokens
		}
	}
}
