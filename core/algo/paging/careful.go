// Package paging copies every row of an API that serves them a page at a time.
package paging

import "errors"

// Careful paging goes by id, and remembers the last row that it has. However a query ends, it starts a new one from
// there, and it is done only when a new query finds nothing at all. Short of that, it says that it has failed.

// Source is an API that lists rows in the order of an id that is unique and never changes.
type Source[Row any, Cursor comparable] interface {
	// SeesAll reports whether the token may see every row.
	SeesAll() bool
	// Query returns the first page of the rows behind one, or with nil, of all rows.
	Query(after *Row) (Page[Row, Cursor], error)
	// Continue returns the page that a cursor stands for.
	Continue(Cursor) (Page[Row, Cursor], error)
	// Wait lets a quota window pass.
	Wait()
}

// Page is one reply. Next is the zero Cursor where there is none.
type Page[Row any, Cursor comparable] struct {
	Rows  []Row
	Next  Cursor
	Total int
}

// A Source returns ErrOverQuota for a request that it refused unserved. Careful returns the others.
var (
	ErrOverQuota = errors.New("too many requests")
	ErrPartial   = errors.New("the token may not see every row")
	ErrStuck     = errors.New("new queries bring nothing, though rows may be left")
)

// patience is how many queries in a row may bring no row before Careful gives up.
const patience = 5

// Careful gives upsert every row that the token may see. With ErrPartial, what it gave is still worth having.
func Careful[Row any, Cursor comparable](api Source[Row, Cursor], upsert func(Row)) error {
	var last *Row
	var cursor, none Cursor
	fetch := func() (Page[Row, Cursor], error) {
		if cursor == none {
			return api.Query(last)
		}
		return api.Continue(cursor)
	}
	for fruitless := 0; fruitless < patience; {
		page, err := fetch()
		for _, row := range page.Rows {
			upsert(row)
		}
		if got := len(page.Rows); got > 0 {
			last = new(page.Rows[got-1])
			fruitless = 0
		}
		switch {
		case errors.Is(err, ErrOverQuota):
			api.Wait() // a refused request did nothing, so it alone is safe to repeat
		case err == nil && page.Next != none:
			cursor = page.Next // even after a short or an empty page
		case err == nil && cursor == none && len(page.Rows) == 0 && page.Total == 0:
			// The total may object to an end, but never makes one.
			if !api.SeesAll() {
				return ErrPartial
			}
			return nil
		default:
			cursor = none // it ran out, expired or was lost
			fruitless++
		}
	}
	return ErrStuck
}

// LookBack returns the stamp that the next sync begins from: the newest one in the copy that is at least the lookback
// older than the watermark, or 0. Taking a stamp that exists covers the whole of its group, however coarse stamps are.
func LookBack(stamps []int64, watermark, lookback int64) int64 {
	var since int64
	for _, stamp := range stamps {
		if stamp <= watermark-lookback {
			since = max(since, stamp)
		}
	}
	return since
}
