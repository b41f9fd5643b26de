package collect

import "recount/core/source"

// A collector pages through the source, as a client would, and appends what it gets to rows.
type collector func(api source.Client, rows []source.Row) []source.Row

// byOffset asks for places 0, size, 2×size … until it passes the total. It assumes that the list holds still
// between requests, and that it gets as many rows as it asks for.
func byOffset(order source.Order, size int) collector {
	return func(api source.Client, rows []source.Row) []source.Row {
		for offset, total := 0, 1; offset < total; offset += size {
			reply := api.Request(source.Query{Order: order, Offset: offset, Limit: size})
			rows, total = append(rows, reply.Rows...), reply.Total
		}
		return rows
	}
}

// byRowsReceived is byOffset that advances by what arrived, not by what it asked for.
func byRowsReceived(size int) collector {
	return func(api source.Client, rows []source.Row) []source.Row {
		for offset, total := 0, 1; offset < total; {
			reply := api.Request(source.Query{Offset: offset, Limit: size})
			rows, total = append(rows, reply.Rows...), reply.Total
			offset += len(reply.Rows)
		}
		return rows
	}
}

// byCursor asks for what follows the last id, until there is no cursor or a reply has no rows.
// It never reads the status, so a refusal looks like the end.
func byCursor(size int) collector {
	return func(api source.Client, rows []source.Row) []source.Row {
		for query := (source.Query{Limit: size}); ; {
			reply := api.Request(query)
			rows, query.Cursor = append(rows, reply.Rows...), reply.Next
			if reply.Next.None() || len(reply.Rows) == 0 {
				return rows
			}
		}
	}
}

// withinQuota makes a collector count its own requests, and wait before the one that would be refused.
func withinQuota(quota int, collect collector) collector {
	return func(api source.Client, rows []source.Row) []source.Row {
		return collect(&pacer{Client: api, quota: quota}, rows)
	}
}

type pacer struct {
	source.Client
	quota, used int
}

func (p *pacer) Request(query source.Query) source.Reply {
	if p.used == p.quota {
		p.Wait()
		p.used = 0
	}
	p.used++
	return p.Client.Request(query)
}

// patiently makes a collector read the status: after a refusal it waits, and asks the same again.
func patiently(collect collector) collector {
	return func(api source.Client, rows []source.Row) []source.Row {
		return collect(repeater{api}, rows)
	}
}

type repeater struct{ source.Client }

func (r repeater) Request(query source.Query) source.Reply {
	for {
		reply := r.Client.Request(query)
		if reply.Status != source.TooManyRequests {
			return reply
		}
		r.Wait()
	}
}
