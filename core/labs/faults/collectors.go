package faults

import "recount/core/source"

// job is all that a collector has: the API, its own settings, and its copy from the sync before.
type job struct {
	api                   source.Client
	pageSize, lookbackMin int
	store
}

// failure is why a collector gave up and said so. Its sentence is the string "failure.<failure>".
type failure string

const (
	success  failure = ""
	timedOut failure = "timed_out"
	narrow   failure = "narrow"
	stuck    failure = "stuck"
)

type collector struct {
	id      string
	collect func(*job) failure
	// order is the one that it pages in, and so the one that its row map is drawn in.
	order source.Order
}

var collectors = [...]collector{
	{"offset_total", offsetUntilTotal, source.ByReading},
	{"offset_short", offsetUntilShortPage, source.ByReading},
	{"cursor_empty", cursorUntilEmptyPage, source.ByID},
	{"watermark_gt", newerThanWatermark, source.ByStamp},
	{"watermark_gte", sinceWatermark, source.ByStamp},
	{"blind_retry", blindRetry, source.ByID},
	{"careful", careful, source.ByID},
}
