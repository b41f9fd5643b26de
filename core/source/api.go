package source

import (
	"maps"
	"slices"
	"strings"

	"recount/core/lab"
)

// Arguments are the names that a request takes.
var Arguments = []string{"limit", "cursor", "offset", "order", "since", "newer_than", "after"}

// OrderNames are the values of the argument "order", by Order.
var OrderNames = []string{"id", "reading", "updated_at"}

// API is a session as it looks from outside: names and strings in, records out. The practice API and the exercises
// both speak through it.
type API struct {
	*Session
	// DefaultLimit is the size of a page where none is asked for.
	DefaultLimit int64
}

// NewAPI opens a watched session to the outside.
func NewAPI(s *Session) *API { return &API{Session: s.Watch(), DefaultLimit: 50} }

// Record is a reading as a client gets it.
type Record struct {
	ID, Period, Region string
	Subscriber         int
	ReadingM3          float64
	// UpdatedAt is in milliseconds since 1970.
	UpdatedAt int64
}

// Response is the answer to a Call. Unless Status is OK, it holds only Error.
type Response struct {
	Status  Status
	Records []Record
	Total   int
	// Next is the cursor of the following page, or empty.
	Next string
	// Error is a *lab.Error, with its text in the faults lab's catalogue.
	Error error
}

// Call makes one request. A bad one is counted, and does not use up the quota.
func (a *API) Call(args lab.Params) Response {
	query, err := a.parse(args)
	if err != nil {
		a.Requests++
		return Response{Status: BadRequest, Error: err}
	}
	reply := a.Request(query)
	if reply.Status != OK {
		return Response{Status: reply.Status, Error: lab.Refuse("", "status."+lab.Number(int(reply.Status)))}
	}
	d := a.data
	response := Response{Status: OK, Records: make([]Record, len(reply.Rows)), Total: reply.Total, Next: reply.Next.seal(d.Seed)}
	for i, row := range reply.Rows {
		response.Records[i] = Record{
			ID: d.ID(row), Period: d.Period(row), Region: Regions[d.Region(row)], Subscriber: d.Subscriber(row),
			ReadingM3: M3(d.Deci(row)), UpdatedAt: reply.Stamps[i],
		}
	}
	return response
}

// check holds the arguments to their declarations, as a lab's parameters are.
func (a *API) check(args lab.Params) (lab.Values, error) {
	for _, name := range slices.Sorted(maps.Keys(args)) {
		if !slices.Contains(Arguments, name) {
			return lab.Values{}, lab.Refuse(name, "request.unknown", "known", strings.Join(Arguments, ", "))
		}
	}
	if args["order"] == "reading_m3" { // the field's own name
		args = args.With(lab.Params{"order": OrderNames[ByReading]})
	}
	declared := lab.Lab{Params: []lab.Param{
		lab.Whole("limit", a.DefaultLimit, 1, 1_000_000),
		lab.Whole("offset", 0, 0, 1e9),
		lab.Choice("order", OrderNames...),
		lab.Whole("since", 0, -1e15, 1e15),
		lab.Whole("newer_than", -1, -1e15, 1e15),
		lab.Line("after", ""),
		lab.Line("cursor", ""),
	}}
	return declared.Check(args)
}

func (a *API) parse(args lab.Params) (Query, error) {
	v, err := a.check(args)
	if err != nil {
		return Query{}, err
	}
	q := Query{
		Order: Order(slices.Index(OrderNames, v.Text("order"))), Limit: v.Int("limit"), Offset: v.Int("offset"),
		Since: int64(max(v.Float("since"), v.Float("newer_than")+1)), Stamps: true,
	}
	if after := v.Text("after"); after != "" {
		row, ok := a.data.Find(after)
		switch {
		case !ok:
			return q, lab.Refuse("after", "request.no_such_id", "value", lab.Excerpt(after, 40))
		case v.Text("cursor") == "" && (q.Order == ByReading || q.Order == ByStamp && args["since"] == ""):
			return q, lab.Refuse("after", "request.after_order")
		case q.Order != ByStamp || q.Since >= epochMs: // or else every row is past the pair already
			q.From = row + 1
		}
	}
	if text := v.Text("cursor"); text != "" {
		c, ok := unseal(text, a.data.Seed)
		if !ok {
			return q, lab.Refuse("cursor", "request.bad_cursor")
		}
		// Many clients repeat their first arguments beside the cursor. Only different ones are a mistake.
		if q.Offset != 0 || args["order"] != "" && q.Order != c.order ||
			q.Since != 0 && Age(q.Since) != c.since || q.From != 0 && q.From != c.from {
			return q, lab.Refuse("cursor", "request.other_query")
		}
		q.Cursor = c
	}
	return q, nil
}
