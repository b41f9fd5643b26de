package faults

import "recount/core/source"

// These are collectors as people write them. Each is right for some sources.

// fetch is an HTTP library used without a second thought: it throws when no reply comes, and never reads the status.
func (j *job) fetch(query source.Query) (source.Reply, failure) {
	query.Limit = j.pageSize
	reply := j.api.Request(query)
	if reply.Status == source.GatewayTimeout {
		return reply, timedOut
	}
	return reply, success
}

// offsetUntilTotal reloads everything by reading, a page size at a time, until the offset passes the total.
func offsetUntilTotal(j *job) failure {
	j.empty()
	for offset := 0; ; offset += j.pageSize {
		reply, failed := j.fetch(source.Query{Order: source.ByReading, Offset: offset})
		j.append(reply)
		if offset+j.pageSize >= reply.Total {
			return failed
		}
	}
}

// offsetUntilShortPage is the same, but takes the first page that is not full for the last.
func offsetUntilShortPage(j *job) failure {
	j.empty()
	for offset := 0; ; offset += j.pageSize {
		reply, failed := j.fetch(source.Query{Order: source.ByReading, Offset: offset})
		j.append(reply)
		if len(reply.Rows) < j.pageSize {
			return failed
		}
	}
}

// cursorUntilEmptyPage reloads everything by id, until a page has no rows or no cursor.
func cursorUntilEmptyPage(j *job) failure {
	j.empty()
	var cursor source.Cursor
	for {
		reply, failed := j.fetch(source.Query{Cursor: cursor})
		j.append(reply)
		cursor = reply.Next
		if len(reply.Rows) == 0 || cursor.None() {
			return failed
		}
	}
}

// newerThanWatermark asks for what is newer than its newest stamp, until nothing is. It expects no row twice.
func newerThanWatermark(j *job) failure {
	for {
		reply, failed := j.fetch(source.Query{Order: source.ByStamp, NewerThan: j.watermark, Stamps: true})
		j.append(reply)
		if len(reply.Rows) == 0 {
			return failed
		}
	}
}

// sinceWatermark asks for what is at least as new, and upserts the overlap. No page is ever empty, so it ends on a short one.
func sinceWatermark(j *job) failure {
	for {
		reply, failed := j.fetch(source.Query{Order: source.ByStamp, Since: j.watermark, Stamps: true})
		j.upsert(reply)
		if len(reply.Rows) < j.pageSize {
			return failed
		}
	}
}

// blindRetry reloads everything by id until there is no cursor. Whatever goes wrong, it waits and sends the same request.
func blindRetry(j *job) failure {
	j.empty()
	query := source.Query{Limit: j.pageSize}
	for {
		reply := j.api.Request(query)
		if reply.Status != source.OK {
			j.api.Wait()
			continue
		}
		j.append(reply)
		query.Cursor = reply.Next
		if query.Cursor.None() {
			return success
		}
	}
}
