package limiters

// A fixed window cuts time into periods, counted from 0, and counts the admissions in the present one.
// It forgets them all at the boundary, so a full allowance just before it may be followed by another just after.
type fixedWindow struct {
	rule
	window, count int
}

func (w *fixedWindow) start(r rule) { *w = fixedWindow{rule: r} }

func (w *fixedWindow) admit(now int) (bool, int) {
	if window := now / w.period; window != w.window {
		w.window, w.count = window, 0
	}
	if w.count == w.limit {
		return false, w.period - now%w.period
	}
	w.count++
	return true, 0
}
