package faults

import "recount/core/source"

// patience is how many queries in a row may bring no row before careful gives up.
const patience = 5

// careful pages by id, and remembers the last id that it has. However a query ends, it starts a new one from there,
// and it is done only when a new query finds nothing at all. Short of that, it says that it has failed.
func careful(j *job) failure {
	verdict := success
	if j.api.Token() != source.FullScope {
		verdict = narrow // what it can see is still worth having
	}
	fresh := source.Query{Limit: j.pageSize, Since: j.lookBack(), Stamps: true}
	for query, fruitless := fresh, 0; fruitless < patience; {
		reply := j.api.Request(query)
		j.upsert(reply)
		if got := len(reply.Rows); got > 0 {
			fresh.From, fruitless = reply.Rows[got-1]+1, 0
		}
		switch {
		case reply.Status == source.TooManyRequests:
			j.api.Wait() // a refused request did nothing, so it alone is safe to repeat
		case !reply.Next.None():
			query.Cursor = reply.Next // even after a short or an empty page
		case reply.Status == source.OK && query.Cursor.None() && len(reply.Rows) == 0 && reply.Total == 0:
			return verdict // the total may object to an end, but never makes one
		default:
			query = fresh // the cursor ran out, expired or was lost
			fruitless++
		}
	}
	return stuck
}

// lookBack returns the stamp to begin from: the newest one in the copy that is at least the lookback old.
// Taking a stamp that exists covers the whole of its group, however coarse stamps are.
func (j *job) lookBack() (since int64) {
	for _, stamp := range j.stamps {
		if stamp <= j.watermark-int64(j.lookbackMin)*source.MinuteMs {
			since = max(since, stamp)
		}
	}
	return since
}
