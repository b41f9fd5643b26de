package practice

import (
	"time"

	"recount/core/source"
)

// window turns the wall clock into the source's own time, which knows only quota windows and waits.
// A window opens with the first request after the last one has ended.
type window struct {
	length            time.Duration
	ends, lastRequest time.Time
	// refused says that the client has met the quota in this window.
	refused bool
}

// arrive moves the source's time on to a request. A client has waited if it sat out a refusal, or was idle for a whole window.
func (w *window) arrive(now time.Time, session *source.Session) {
	if !now.Before(w.ends) {
		if w.refused || !w.lastRequest.IsZero() && now.Sub(w.lastRequest) >= w.length {
			session.Wait()
		} else {
			session.NewWindow()
		}
		w.ends = now.Add(w.length)
		w.refused = false
	}
	w.lastRequest = now
}

// refuse notes a request over the quota, and returns the whole seconds until the window has ended.
func (w *window) refuse() int {
	w.refused = true
	return int((w.ends.Sub(w.lastRequest) + time.Second - 1) / time.Second)
}
