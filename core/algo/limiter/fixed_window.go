package limiter

// A FixedWindow cuts time into periods, counted from 0, and counts the admissions in the present one.
// It forgets them all at the boundary, so a full allowance just before it may be followed by another just after.
type FixedWindow struct {
	rule          Rule
	window, count int
}

// NewFixedWindow returns a limiter for a user who has sent nothing yet.
func NewFixedWindow(rule Rule) *FixedWindow {
	rule.mustBeValid()
	return &FixedWindow{rule: rule}
}

// Allow admits a request, or says how long until a retry would pass.
func (w *FixedWindow) Allow(now int) (ok bool, wait int) {
	if window := now / w.rule.Period; window != w.window {
		w.window = window
		w.count = 0
	}
	if w.count == w.rule.Limit {
		return false, w.rule.Period - now%w.rule.Period
	}
	w.count++
	return true, 0
}

// Reset forgets every request.
func (w *FixedWindow) Reset() { *w = FixedWindow{rule: w.rule} }
