package topk

// The order lines are spread evenly over spanSeconds.
const (
	hourSeconds = 3600
	spanSeconds = 3 * hourSeconds
)

// A window is one way to answer "what sold best in the last hour?".
type window struct {
	// from is the second at which its count starts.
	from int
	// held is how many lines or counters it keeps.
	held   int
	answer []entry
}

// The windows that are compared. The first is exact.
const (
	logWindow = iota
	bucketWindow
	clockWindow
	endlessWindow
)

var windowIDs = [...]string{"log", "time_buckets", "clock_hour", "never_expires"}

// windows returns each of them at a second. size is that of a time bucket.
func (m *model) windows(now, size int) []window {
	return []window{
		logWindow:     m.byLog(now),
		bucketWindow:  m.byTimeBuckets(now, size, (hourSeconds+size-1)/size),
		clockWindow:   m.byTimeBuckets(now, hourSeconds, 1),
		endlessWindow: m.byTimeBuckets(now, spanSeconds, 1),
	}
}

// byTimeBuckets is what a topk.Window holds as the second now begins. It skips the lines that would have expired.
func (m *model) byTimeBuckets(now, size, kept int) window {
	w := window{from: max(0, (now-1)/size-kept+1) * size}
	var buckets [][]entry
	for start := w.from; start < now; start += size {
		bucket := m.tally.sum(m.between(start, min(start+size, now)))
		buckets = append(buckets, bucket)
		w.held += len(bucket)
	}
	w.answer = m.best(m.tally.sum(buckets...), m.k)
	return w
}

// byLog keeps every line for an hour, and so is exact.
func (m *model) byLog(now int) window {
	lines := m.between(now-hourSeconds, now)
	return window{from: now - hourSeconds, held: len(lines), answer: m.best(m.tally.sum(lines), m.k)}
}

// between returns the lines from one second up to, but not including, another.
func (m *model) between(from, to int) []entry {
	first := func(second int) int { return (second*len(m.lines) + spanSeconds - 1) / spanSeconds }
	return m.lines[first(from):first(to)]
}
