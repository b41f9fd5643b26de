package limiters

import "recount/core/random"

// A race is a burst of requests for one user's tokens, too quick for any refill. Workers, which are threads or
// pods, take the requests in turn. Taking a token is two steps, a read and a write, and before every step
// dice choose which worker runs. What keeps the others out between the two steps is the guard.
type race struct {
	guard                       guard
	workers, requests, capacity int
	// watch, if set, is told of every step, with the count that was read or written.
	watch func(worker int, did step, tokens int)
}

type guard int

const (
	unguarded      guard = iota // write back what was read, less one, whatever has happened since
	locked                      // nobody else may read until the write is done
	compareAndSwap              // write only if the count is still what was read; otherwise start again
	oneStep                     // the store does the read and the write as one command
	unshared                    // every worker has a count of its own
)

type step int

const (
	reads step = iota
	writes
	refuses
	stalls // finds the lock taken, or its swap fails
)

type worker struct {
	id   int
	left int // requests still to answer
	seen int // the count that it read, or 0 until it has read
	own  int // its own count, where none is shared
}

// run returns how many requests were admitted, and how many steps of each kind were taken.
func (r race) run(dice *random.Rand) (allowed int, steps [stalls + 1]int) {
	busy := make([]worker, min(r.workers, r.requests))
	for id := range busy {
		busy[id] = worker{id: id, left: (r.requests + r.workers - 1 - id) / r.workers, own: r.capacity}
	}
	shared := r.capacity
	lockTaken := false
	for len(busy) > 0 {
		w := &busy[dice.Intn(len(busy))]
		tokens := &shared
		if r.guard == unshared {
			tokens = &w.own
		}
		var did step
		switch {
		case w.seen == 0 && lockTaken:
			did = stalls
		case w.seen == 0 && *tokens == 0:
			did = refuses
			w.left--
		case w.seen == 0 && r.guard != oneStep:
			did = reads
			w.seen = *tokens
			lockTaken = r.guard == locked
		case r.guard == compareAndSwap && *tokens != w.seen:
			did = stalls
			w.seen = 0
		default:
			did = writes
			if r.guard == oneStep {
				w.seen = *tokens
			}
			*tokens = w.seen - 1
			w.seen = 0
			lockTaken = false
			w.left--
			allowed++
		}
		steps[did]++
		if r.watch != nil {
			r.watch(w.id, did, *tokens)
		}
		if w.left == 0 {
			*w = busy[len(busy)-1]
			busy = busy[:len(busy)-1]
		}
	}
	return allowed, steps
}
