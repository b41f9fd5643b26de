package refresh_test

import (
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"recount/core/algo/refresh"
)

var errDown = errors.New("the database is down")

// database takes a second to answer with the number of the query, on synctest's clock.
type database struct {
	mu         sync.Mutex
	queries    int
	failsFirst bool
}

func (d *database) query() (int, error) {
	d.mu.Lock()
	d.queries++
	number := d.queries
	d.mu.Unlock()
	time.Sleep(time.Second)
	if d.failsFirst && number == 1 {
		return 0, errDown
	}
	return number, nil
}

// failed stands for an error among the answers.
const failed = -1

// rush makes three calls 100 ms apart, and a fourth when they are over.
func rush(get func() (int, error)) []int {
	answers := make([]int, 4)
	var callers sync.WaitGroup
	for i, pauseMs := range []time.Duration{0, 100, 100, 5000} {
		time.Sleep(pauseMs * time.Millisecond)
		callers.Go(func() {
			value, err := get()
			if err != nil {
				value = failed
			}
			answers[i] = value
		})
	}
	callers.Wait()
	time.Sleep(time.Minute) // for a refresh in the background
	synctest.Wait()
	return answers
}

func TestARushOnANewDay(t *testing.T) {
	const yesterday, today, old = 1, 2, 0
	type getter = func(day int) (int, error)
	stampAfter := func(d *database) getter { return refresh.NewStampAfter(old, yesterday, d.query).Get }
	stampBefore := func(d *database) getter { return refresh.NewStampBefore(old, yesterday, d.query).Get }
	singleFlight := func(d *database) getter { return refresh.NewSingleFlight(old, yesterday, d.query).Get }
	serveStale := func(d *database) getter {
		c := refresh.NewServeStale(old, yesterday, d.query, func(error) {})
		return func(day int) (int, error) {
			value, fresh := c.Get(day)
			assert.Equal(t, value != old, fresh)
			return value, nil
		}
	}
	for name, c := range map[string]struct {
		policy     func(*database) getter
		failsFirst bool
		answers    []int
		queries    int
	}{
		"stamp after stampedes":          {stampAfter, false, []int{1, 2, 3, 1}, 3},
		"stamp after recovers":           {stampAfter, true, []int{failed, 2, 3, 2}, 3},
		"stamp before shows the old one": {stampBefore, false, []int{1, old, old, 1}, 1},
		"stamp before is stuck":          {stampBefore, true, []int{failed, old, old, old}, 1},
		"single flight shares a result":  {singleFlight, false, []int{1, 1, 1, 1}, 1},
		"single flight shares a failure": {singleFlight, true, []int{failed, failed, failed, 2}, 2},
		"serve stale never waits":        {serveStale, false, []int{old, old, old, 1}, 1},
		"serve stale tries again":        {serveStale, true, []int{old, old, old, old}, 2},
	} {
		synctest.Test(t, func(t *testing.T) {
			d := &database{failsFirst: c.failsFirst}
			get := c.policy(d)
			assert.Equal(t, c.answers, rush(func() (int, error) { return get(today) }), name)
			assert.Equal(t, c.queries, d.queries, name)
		})
	}
}

func TestServeStaleReportsAFailure(t *testing.T) {
	reported := make(chan error)
	c := refresh.NewServeStale(0, 1, func() (int, error) { return 0, errDown }, func(err error) { reported <- err })
	c.Get(2)
	assert.Equal(t, errDown, <-reported)
}

func TestAPanicReleasesThoseWhoWaitForTheFlight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := refresh.NewSingleFlight(0, 1, func() (int, error) {
			time.Sleep(time.Second)
			panic(errDown)
		})
		go assert.Panics(t, func() { _, _ = c.Get(2) })
		synctest.Wait()
		_, err := c.Get(2)
		assert.ErrorContains(t, err, "panicked")
	})
}

func TestEarlyRefreshBeginsAsLongBeforeTheExpiryAsTheDiceSay(t *testing.T) {
	var nowMs int64
	var failure error
	computed := 0
	c := &refresh.EarlyRefresh[int]{
		Compute: func() (int, int64, error) {
			nowMs += 100
			computed++
			return computed, int64(computed) * 1000, failure
		},
		NowMs:       func() int64 { return nowMs },
		Exponential: func() float64 { return 1.5 },
		Beta:        2,
	}
	getAt := func(ms int64) int {
		nowMs = ms
		value, err := c.Get()
		if err != nil {
			return failed
		}
		return value
	}
	assert.Equal(t, 1, getAt(0))
	assert.Equal(t, 1, getAt(699))
	assert.Equal(t, 2, getAt(700), "three refreshes before the expiry")
	failure = errDown
	assert.Equal(t, 2, getAt(1800), "the old value is still good")
	assert.Equal(t, failed, getAt(1950), "it expired during the refresh")
}
