package source

// A limit taken for the end. Past Quota requests in one window, the source answers 429 with no rows and no cursor.
// To a loop that reads only the rows, that is the end of the data.
// What survives: read the status, wait, and repeat the request.

func (s *Session) overQuota() bool { return s.terms.Quota > 0 && s.inWindow > s.terms.Quota }

// Wait lets a whole quota window pass, with the client idle.
func (s *Session) Wait() {
	s.Waits++
	s.pause()
	s.NewWindow()
}

// NewWindow starts a quota window for a client that has kept busy.
func (s *Session) NewWindow() { s.inWindow = 0 }
