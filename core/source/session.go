package source

// Order is how a query sorts.
type Order uint8

// The orders.
const (
	ByID      Order = iota // unique, and so the same on every request
	ByReading              // highest first; the fault Ties reshuffles equal readings
	ByStamp                // oldest first, and equal stamps by id
)

// Status is an HTTP status.
type Status int

// The statuses.
const (
	OK              Status = 200
	BadRequest      Status = 400
	Gone            Status = 410
	TooManyRequests Status = 429
	GatewayTimeout  Status = 504
)

// Query asks for one page. With a Cursor, which remembers its query, only Limit and Stamps count.
type Query struct {
	Order         Order
	Limit, Offset int
	// Since leaves out the rows with an older stamp, and NewerThan those with that very stamp too.
	Since, NewerThan int64
	// From leaves out the rows before it: in id order all of them, and in stamp order those stamped exactly Since.
	From   Row
	Cursor Cursor
	// Stamps asks for Reply.Stamps.
	Stamps bool
}

// oldest returns the Age of the oldest stamp that the query lets through.
func (q *Query) oldest() int64 { return Age(max(q.Since, q.NewerThan+1)) }

// Reply is one page. Its slices are good until the next request.
type Reply struct {
	Status Status
	Rows   []Row
	// Stamps says when each of Rows was last written, in milliseconds since 1970.
	Stamps []int64
	// Total counts what the token sees of the query, not what there is.
	Total int
	Next  Cursor
}

// Client is all that a collector can do.
type Client interface {
	Request(Query) Reply
	// Wait lets one quota window pass.
	Wait()
	// Token says what the token may see.
	Token() Scope
}

// Terms are the conditions on which a token is served. Each fault's file explains its field, and zero turns it off.
type Terms struct {
	LagMin      int
	PageCap     int
	Ties        bool
	StampMin    int
	Churn       int
	WindowRows  int
	Scope       Scope
	VoidPct     int
	Quota       int
	StallEvery  int
	LoseEvery   int
	TotalOffPct int
	// LookAhead gives a cursor only while rows follow. Without it, every full page has one, even the last.
	LookAhead bool
}

// Session is one client's dealings with the source. It is not safe for concurrent use.
type Session struct {
	data  *Data
	terms Terms
	// Requests and Waits count what the client has done.
	Requests, Waits int
	// Sync counts from 1 up to Syncs.
	Sync int
	// served counts the requests that got as far as the rows, and pauses the times that cursors were left idle.
	inWindow, served, pauses int

	view     view
	shuffler shuffler
	changes  changes
	scrolls  scrolls
	void     span
	kept     []Row
	// stamps is by row, and nil until one is needed. sentStamps are those of the latest reply.
	stamps, sentStamps []int64
	// tracker is nil unless somebody will ask why rows were lost.
	tracker *tracker
}

// span is the places, or the rows, from and up to.
type span struct{ from, to int }

// Open starts a session.
func (d *Data) Open(terms Terms) *Session {
	s := &Session{data: d, terms: terms, Sync: 1}
	s.planChanges()
	s.planVoid()
	return s
}

// Data returns the truth behind the session. It is for judges, not for collectors.
func (s *Session) Data() *Data { return s.data }

// page is one request on its way through the faults.
type page struct {
	at position
	// list is all that the query's order holds now. The query begins at the place start.
	list  []Row
	start int
	span
	// clipped and capped say which fault has shortened the span.
	clipped, capped bool
}

// Request serves one page. Each step that can go wrong is a fault, in the file of that name.
func (s *Session) Request(q Query) (reply Reply) {
	s.Requests++
	s.inWindow++
	s.stall()
	if s.overQuota() {
		return s.refuse(TooManyRequests, LimitAsEnd)
	}
	var p page
	if q.Cursor.None() {
		p.at = position{order: q.Order, since: q.oldest(), from: q.From, passed: q.Offset}
	} else {
		at := s.resume(&q.Cursor)
		if at == nil || s.expired(&q.Cursor) {
			return s.refuse(Gone, CursorExpiry)
		}
		p.at = *at
	}
	s.churn()
	s.served++

	s.locate(&p, q.Limit)
	s.clip(&p)
	s.capWindow(&p)
	reply.Status = OK
	reply.Rows = s.dropVoid(s.shuffle(&p))
	reply.Total = s.estimate(len(p.list) - p.start)
	next := &reply.Next
	s.behind(&p, &next.position)
	next.pauses = s.pauses
	next.scroll = s.advance(&q.Cursor, &next.position)
	if !s.continues(&p, q.Limit) {
		*next = Cursor{}
	}
	if s.tracker != nil {
		s.observe(&p, q, reply)
	}
	if s.losesReply() {
		return s.refuse(GatewayTimeout, LostResponse)
	}
	if q.Stamps {
		reply.Stamps = s.stampsOf(reply.Rows)
	}
	return reply
}

// locate finds the places that a flawless source would serve.
func (s *Session) locate(p *page, limit int) {
	at := &p.at
	p.list = s.list(at.order, at.since)
	if floor := at.floor(); floor > 0 {
		p.start = s.search(floor)
	}
	p.from = min(p.start+at.passed, len(p.list))
	if at.keyed() {
		p.from = s.search(at.next)
	}
	p.to = min(p.from+limit, len(p.list))
}

// continues reports whether a page comes with a cursor.
func (s *Session) continues(p *page, limit int) bool {
	if s.terms.LookAhead {
		return p.to < len(p.list) && !p.capped
	}
	return p.to-p.from == s.clipLimit(limit)
}

func (s *Session) refuse(status Status, cause Cause) Reply {
	if s.tracker != nil {
		s.tracker.noteTrouble(cause, s.Requests)
	}
	return Reply{Status: status}
}
