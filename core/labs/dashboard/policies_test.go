package dashboard

import (
	"errors"
	"math"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/algo/refresh"
	"recount/core/random"
)

// The real policies cache the number of the day that the figures are for.
const oldDay, newDay = 1, 2

// server runs a policy of package refresh in goroutines, on synctest's clock.
type server struct {
	*night
	midnight  time.Time
	failFirst bool

	mu         sync.Mutex
	recomputes int
}

func (s *server) nowMs() int64 { return time.Since(s.midnight).Round(time.Millisecond).Milliseconds() }

func (s *server) today() int {
	if s.nowMs() < 0 {
		return oldDay
	}
	return newDay
}

func (s *server) compute() (int, error) {
	s.mu.Lock()
	fails := s.failFirst && s.recomputes == 0
	s.recomputes++
	s.mu.Unlock()
	length := time.Duration(s.refreshMs) * time.Millisecond
	if fails {
		// It began first, so it ends before any that began in the same millisecond. A tie would be the scheduler's to settle.
		time.Sleep(length - time.Microsecond)
		return 0, errors.New("the query failed")
	}
	time.Sleep(length)
	return newDay, nil
}

// open returns the way to get the figures under a policy, with yesterday's in the cache.
func (s *server) open(t *testing.T, id string) func(today int) (int, error) {
	switch id {
	case "stamp_after":
		return refresh.NewStampAfter(oldDay, oldDay, s.compute).Get
	case "stamp_before":
		return refresh.NewStampBefore(oldDay, oldDay, s.compute).Get
	case "single_flight":
		return refresh.NewSingleFlight(oldDay, oldDay, s.compute).Get
	case "serve_stale":
		c := refresh.NewServeStale(oldDay, oldDay, s.compute, func(error) {})
		return func(today int) (int, error) {
			day, _ := c.Get(today)
			return day, nil
		}
	}
	require.Equal(t, "early_refresh", id)
	c := &refresh.EarlyRefresh[int]{NowMs: s.nowMs, Beta: s.beta, Exponential: func() float64 { return 0 }}
	c.Compute = func() (int, int64, error) {
		time.Sleep(time.Duration(s.refreshMs) * time.Millisecond)
		return oldDay, 0, nil
	}
	_, err := c.Get()
	require.NoError(t, err)
	c.Exponential = random.New(s.seed, diceStream).Exponential
	c.Compute = func() (int, int64, error) {
		day, err := s.compute()
		return day, 1000 * secondsPerDay, err
	}
	return func(int) (int, error) { return c.Get() }
}

// replay starts each view when the simulation did, and returns what became of it.
func (s *server) replay(get func(today int) (int, error), simulated []view) []view {
	views := make([]view, len(simulated))
	for i, v := range simulated {
		time.Sleep(time.Duration(int64(v.startMs)-s.nowMs()) * time.Millisecond)
		synctest.Wait() // a refresh that ends at this moment comes first
		before := s.recomputes
		views[i] = view{arrivedMs: v.arrivedMs, startMs: v.startMs}
		go func() {
			today := s.today()
			day, err := get(today)
			views[i].readyMs = float64(s.nowMs())
			views[i].hidden = err != nil
			views[i].stale = err == nil && day < today
		}()
		synctest.Wait()
		views[i].computes = s.recomputes > before
	}
	time.Sleep(time.Hour)
	synctest.Wait()
	return views
}

func TestTheSimulatedPoliciesAgreeWithTheRealOnes(t *testing.T) {
	for seed := range 60 {
		r := random.New(seed, 0)
		// Times are whole tens of milliseconds, so that both clocks are exact and events often coincide.
		n := &night{
			seed: seed, pool: r.Between(1, 12), beta: float64(r.Intn(3)),
			pageMs: float64(10 * r.Intn(5)), refreshMs: float64(10 * r.Between(1, 90)),
		}
		for _, ms := range newArrivals(seed, 60, 2000) {
			n.arrivalsMs = append(n.arrivalsMs, 10*math.Round(ms/10))
		}
		failFirst := seed%2 == 1
		for _, p := range policies[byStampAfter:] {
			var simulated []view
			n.simulate(p, failFirst, func(v view) { simulated = append(simulated, v) })
			synctest.Test(t, func(t *testing.T) {
				s := &server{night: n, midnight: time.Now().Add(time.Minute), failFirst: failFirst}
				assert.Equal(t, simulated, s.replay(s.open(t, p.id), simulated), "%s, seed %d", p.id, seed)
			})
		}
	}
}
