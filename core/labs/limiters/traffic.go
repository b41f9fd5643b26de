package limiters

import (
	"slices"
	"strconv"

	"recount/core/records"
)

// traffic is requests, user by user. Users do not affect one another, so each can be played alone.
type traffic struct {
	// times holds each user's requests in order. User u's are from bounds[u] up to bounds[u+1].
	times, bounds []int
	first, last   int
	// Generated users have a habit, and the learner's have names.
	habit func(user int) string
	names []string
}

func (t *traffic) users() int { return len(t.bounds) - 1 }

func (t *traffic) of(user int) []int { return t.times[t.bounds[user]:t.bounds[user+1]] }

// endUser gives the next user the times that nobody has yet, up to end. There must be at least one.
func (t *traffic) endUser(end int) {
	if t.bounds == nil {
		t.bounds = []int{0}
		t.first = t.times[0]
	}
	t.bounds = append(t.bounds, end)
	times := t.of(t.users() - 1)
	slices.Sort(times)
	t.first = min(t.first, times[0])
	t.last = max(t.last, times[len(times)-1])
}

// only returns the traffic of one user.
func (t *traffic) only(user int) *traffic {
	return &traffic{times: t.of(user), bounds: []int{0, len(t.of(user))}}
}

// trafficOf groups the learner's rows by user.
func trafficOf(a *records.Rows) *traffic {
	// next is where each user's next time goes: at first, after all the times of the users before.
	next := make([]int, len(a.Names)+1)
	for _, user := range a.IDs {
		next[user+1]++
	}
	for user := range a.Names {
		next[user+1] += next[user]
	}
	t := &traffic{times: make([]int, len(a.Values)), names: a.Names}
	for i, user := range a.IDs {
		t.times[next[user]] = int(a.Values[i])
		next[user]++
	}
	for user := range a.Names {
		t.endUser(next[user])
	}
	return t
}

// name is a user's name in the data sets, which is the same in every language.
func (t *traffic) name(user int) string {
	if t.habit != nil {
		return t.habit(user) + "-" + strconv.Itoa(user+1)
	}
	return t.names[user]
}
