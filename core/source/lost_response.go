package source

// A lost response. The source keeps each cursor's position on its own side, and moves it on whenever it serves a
// page. One reply in LoseEvery is lost on the way, and the client gets 504. Sending the same cursor again brings
// the page after the lost one.
// What survives: a request that says for itself where to begin, such as "after this id".

// keptScrolls bounds a long session's memory. Older cursors are forgotten.
const keptScrolls = 1024

// scrolls are the positions that the source keeps, in a ring. They are numbered from 1.
type scrolls struct {
	at     []position
	opened int
}

func (s *Session) losesReply() bool { return s.terms.LoseEvery > 0 && s.served%s.terms.LoseEvery == 0 }

// resume returns where a cursor goes on from, or nil if the source no longer knows.
func (s *Session) resume(c *Cursor) *position {
	if s.terms.LoseEvery == 0 {
		return &c.position
	}
	if c.scroll <= max(0, s.scrolls.opened-keptScrolls) || c.scroll > s.scrolls.opened {
		return nil
	}
	return &s.scrolls.at[(c.scroll-1)%keptScrolls]
}

// advance moves the source's copy of a cursor, or opens one for a new query, and returns its number.
func (s *Session) advance(c *Cursor, to *position) int {
	if s.terms.LoseEvery == 0 {
		return 0
	}
	scroll := c.scroll
	if c.None() {
		s.scrolls.opened++
		scroll = s.scrolls.opened
		if scroll <= keptScrolls {
			s.scrolls.at = append(s.scrolls.at, *to)
		}
	}
	s.scrolls.at[(scroll-1)%keptScrolls] = *to
	return scroll
}
