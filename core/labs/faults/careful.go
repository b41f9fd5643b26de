package faults

import (
	"errors"

	"recount/core/algo/paging"
	"recount/core/source"
)

// careful runs paging.Careful against the source, from far enough back to catch late rows.
func careful(j *job) failure {
	api := &pagedSource{
		Client:   j.api,
		pageSize: j.pageSize,
		since:    paging.LookBack(j.stamps, j.watermark, int64(j.lookbackMin)*source.MinuteMs),
	}
	err := paging.Careful(api, func(r stampedRow) { j.upsertRow(r.row, r.stamp) })
	switch {
	case errors.Is(err, paging.ErrPartial):
		return narrow
	case err != nil:
		return stuck
	}
	return success
}

type stampedRow struct {
	row   source.Row
	stamp int64
}

type page = paging.Page[stampedRow, source.Cursor]

// pagedSource is the source as a paging.Source.
type pagedSource struct {
	source.Client
	pageSize int
	since    int64
	// rows are those of the latest page.
	rows []stampedRow
}

var errRefused = errors.New("the source refused the request")

func (s *pagedSource) SeesAll() bool { return s.Token() == source.FullScope }

func (s *pagedSource) Query(after *stampedRow) (page, error) {
	query := source.Query{Limit: s.pageSize, Since: s.since, Stamps: true}
	if after != nil {
		query.From = after.row + 1
	}
	return s.fetch(query)
}

func (s *pagedSource) Continue(cursor source.Cursor) (page, error) {
	return s.fetch(source.Query{Limit: s.pageSize, Cursor: cursor, Stamps: true})
}

func (s *pagedSource) fetch(query source.Query) (page, error) {
	reply := s.Request(query)
	switch reply.Status {
	case source.OK:
		s.rows = s.rows[:0]
		for i, row := range reply.Rows {
			s.rows = append(s.rows, stampedRow{row, reply.Stamps[i]})
		}
		return page{Rows: s.rows, Next: reply.Next, Total: reply.Total}, nil
	case source.TooManyRequests:
		return page{}, paging.ErrOverQuota
	default:
		return page{}, errRefused
	}
}
